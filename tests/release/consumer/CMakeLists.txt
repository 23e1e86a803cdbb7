# Another project, written for release 1.0.0.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

if(UPSTAR_URL)
  include(FetchContent)
  FetchContent_Declare(upstar GIT_REPOSITORY ${UPSTAR_URL} GIT_TAG main)
  FetchContent_MakeAvailable(upstar)
else()
  find_package(upstar 1 REQUIRED)
endif()

add_executable(uses_values uses_values.cpp)
target_link_libraries(uses_values PRIVATE upstar::values)

add_executable(uses_games uses_games.cpp)
target_link_libraries(uses_games PRIVATE upstar::games)

add_executable(uses_everything uses_everything.cpp)
target_link_libraries(uses_everything PRIVATE upstar::games)
