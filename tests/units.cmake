# The GoogleTest programs, and the fuzzer.
find_package(GTest REQUIRED)

add_library(test_support STATIC)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS support/*.cpp)
upstar_files(test_support ${sources})
target_link_libraries(test_support PUBLIC upstar_games GTest::gtest GTest::gmock)

# Nearly all of a test's time is spent in the libraries, and optimising the rest slows the build.
function(upstar_test_files target)
  upstar_files(${target} ${ARGN})
  target_compile_options(${target} PRIVATE -O0)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
  target_link_libraries(${target} PRIVATE test_support)
endfunction()

if(UPSTAR_PRECOMPILE)
  file(CONFIGURE OUTPUT test_headers.cpp CONTENT "")
  add_library(test_headers OBJECT)
  upstar_test_files(test_headers ${CMAKE_CURRENT_BINARY_DIR}/test_headers.cpp)
  target_precompile_headers(test_headers PRIVATE
                            ${PROJECT_SOURCE_DIR}/cmake/precompiled.hpp <gmock/gmock.h>)
endif()

# One test program for a folder: tests/games/heaps becomes games_heaps_tests.
function(upstar_unit_tests folder)
  string(REPLACE "/" "_" name "${folder}_tests")
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${name})
  upstar_test_files(${name} ${sources})
  if(UPSTAR_PRECOMPILE)
    target_precompile_headers(${name} REUSE_FROM test_headers)
  endif()
  set(library lang)
  if(folder MATCHES "^(values|games)(/|$)")
    set(library ${CMAKE_MATCH_1})
  endif()
  target_link_libraries(${name} PRIVATE upstar_${library} GTest::gtest_main)
  add_test(NAME ${name} COMMAND ${name} --gtest_output=xml:${reports}/${name}.xml)
  set_tests_properties(${name} PROPERTIES FAIL_REGULAR_EXPRESSION " 0 tests from 0 ")
  if(is_sanitized)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT UPSTAR_TRIALS=0.3)
  elseif(NOT folder MATCHES "^games/dominoes$|/loopy$")  # which would take for ever
    # No answer may depend on a cache, so the tests run again with caches of one slot.
    add_test(NAME ${name}_one_slot
             COMMAND ${name} --gtest_output=xml:${reports}/${name}.one_slot.xml)
    set_tests_properties(${name}_one_slot PROPERTIES ENVIRONMENT UPSTAR_ONE_SLOT=1)
  endif()
endfunction()

# Any folder with C++ in it holds unit tests, unless it is named here.
file(GLOB_RECURSE folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(TRANSFORM folders REPLACE "/[^/]*$" "")
list(REMOVE_DUPLICATES folders)
list(FILTER folders EXCLUDE REGEX "^(cases|docs|fuzz/driver|install|release|sanitizer|support)(/|$)")
if(NOT UPSTAR_PLATFORM STREQUAL linux)
  list(REMOVE_ITEM folders values/linux)
endif()
foreach(folder IN LISTS folders)
  upstar_unit_tests(${folder})
endforeach()
target_compile_definitions(fuzz_targets_tests PRIVATE
                           KEPT_INPUTS="${CMAKE_CURRENT_SOURCE_DIR}/fuzz/kept")
# How the page lays out a game needs no browser, so it is tested here, under the sanitizers too.
file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/engine/play/*.cpp)
list(FILTER sources EXCLUDE REGEX "(_requests|replies)\\.cpp$")
upstar_files(web_tests ${sources})

# Only fuzz/run builds this, with clang. The driver has a main of its own.
add_executable(fuzzer EXCLUDE_FROM_ALL fuzz/targets/targets.cpp)
upstar_files(fuzzer ${CMAKE_CURRENT_SOURCE_DIR}/fuzz/driver/main.cpp)
target_link_libraries(fuzzer PRIVATE upstar_lang ${LIBFUZZER})
