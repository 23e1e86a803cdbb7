find_package(nlohmann_json REQUIRED)
find_package(pegtl REQUIRED)
upstar_find_library(utf8proc REQUIRED)

add_library(upstar_lang STATIC)
upstar_sources(upstar_lang ${CMAKE_CURRENT_SOURCE_DIR})
# Headers alone are not needed once it is built, so the installed package leaves them out.
target_link_libraries(upstar_lang PUBLIC upstar_games
                      PRIVATE upstar::utf8proc $<BUILD_INTERFACE:taocpp::pegtl>
                              $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
