# Another project, which uses the installed libraries as docs/library.md says.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

find_package(upstar 1 REQUIRED)

# The programs of that page, which the test has copied out.
file(GLOB programs ${PROGRAMS}/*.cpp)
foreach(program IN LISTS programs)
  cmake_path(GET program STEM name)
  add_executable(${name} ${program})
  target_link_libraries(${name} PRIVATE upstar::lang)
endforeach()

# Every object of the libraries goes into this, so all must be position-independent.
add_library(plugin MODULE plugin.cpp)
target_link_libraries(plugin PRIVATE upstar::lang)
target_link_options(plugin PRIVATE LINKER:--no-undefined LINKER:-z,text)
set_target_properties(plugin PROPERTIES LINK_LIBRARY_OVERRIDE
                      "WHOLE_ARCHIVE,upstar::values,upstar::games,upstar::lang")
