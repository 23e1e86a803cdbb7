add_library(upstar_games STATIC)
upstar_sources(upstar_games ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(upstar_games PUBLIC upstar_values)
