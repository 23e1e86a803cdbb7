find_package(pegtl REQUIRED)

add_library(upstar_lang STATIC)
upstar_sources(upstar_lang ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(upstar_lang PUBLIC upstar_games PRIVATE taocpp::pegtl)
