find_package(Boost 1.81 REQUIRED)
find_package(fmt REQUIRED GLOBAL)
find_package(Threads REQUIRED)
upstar_find_library(gmp REQUIRED)

add_library(upstar_values STATIC)
upstar_sources(upstar_values ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(upstar_values PUBLIC fmt::fmt Threads::Threads PRIVATE upstar::gmp)
target_include_directories(upstar_values SYSTEM PUBLIC $<BUILD_INTERFACE:${Boost_INCLUDE_DIRS}>)
