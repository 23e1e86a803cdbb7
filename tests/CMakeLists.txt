find_package(nlohmann_json REQUIRED)
find_program(PYTEST NAMES pytest-3 pytest REQUIRED)

# Each test program leaves a JUnit report here, for scripts/test to count.
set(reports ${PROJECT_BINARY_DIR}/reports)
string(COMPARE EQUAL "${CMAKE_BUILD_TYPE}" Sanitize is_sanitized)

# A program over the language, which the drivers find beside the executable.
function(upstar_tool name)
  add_executable(${name})
  upstar_files(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE upstar_lang)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

function(upstar_pytest name driver)
  add_test(NAME ${name} COMMAND ${PYTEST} -q ${driver} --junitxml=${reports}/${name}.xml)
  set(environment UPSTAR=${PROJECT_BINARY_DIR}/upstar UPSTAR_RUNNER=$<TARGET_FILE:case_runner>
                  UPSTAR_SANITIZED=${is_sanitized} PYTHONDONTWRITEBYTECODE=1 ${ARGN})
  # These are the longest, and a cost makes them start first.
  set_tests_properties(${name} PROPERTIES COST 100 ENVIRONMENT "${environment}")
endfunction()

upstar_tool(case_runner ${CMAKE_CURRENT_SOURCE_DIR}/cases/runner.cpp)
target_link_libraries(case_runner PRIVATE nlohmann_json::nlohmann_json)

# A test for each table of cases, so that they run side by side.
set(case_driver ${CMAKE_CURRENT_SOURCE_DIR}/cases/test_cases.py)
file(GLOB tables CONFIGURE_DEPENDS cases/*.tsv)
foreach(table IN LISTS tables)
  cmake_path(GET table STEM name)
  upstar_pytest(cases_${name} ${case_driver} UPSTAR_TABLES=${name})
endforeach()

if(EMSCRIPTEN)
  target_link_options(case_runner PRIVATE -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME
                      -sSTACK_SIZE=64MB)  # for the cases of the deepest recursion
  upstar_pytest(test_batch ${CMAKE_CURRENT_SOURCE_DIR}/tools/test_batch.py)
else()
  include(units.cmake)
  include(docs/programs.cmake)
  if(is_sanitized)
    target_sources(upstar PRIVATE sanitizer/deep_stack.cpp)
    target_sources(case_runner PRIVATE sanitizer/deep_stack.cpp)
  endif()

  # Each other test_*.py drives the executable, or a script of the project, from outside.
  file(GLOB_RECURSE drivers CONFIGURE_DEPENDS test_*.py)
  list(REMOVE_ITEM drivers ${case_driver})
  foreach(driver IN LISTS drivers)
    cmake_path(GET driver STEM name)
    upstar_pytest(${name} ${driver})
  endforeach()
endif()

get_directory_property(all_tests TESTS)
set_tests_properties(${all_tests} PROPERTIES TIMEOUT 900)
