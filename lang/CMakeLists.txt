find_package(pegtl REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)

add_library(upstar_lang STATIC)
upstar_sources(upstar_lang ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(upstar_lang PUBLIC upstar_games PRIVATE taocpp::pegtl ${UTF8PROC_LIBRARY})
