# The programs that the tests of the manual run.
upstar_tool(write_reference ${CMAKE_CURRENT_LIST_DIR}/write_reference.cpp)

# The executable as it would be after both C++ walk-throughs. The linker takes the edited copy of
# topics.cpp, and so never opens the library's, which must be an object by itself.
set(topics ${PROJECT_SOURCE_DIR}/lang/builtins/topics.cpp)
set_source_files_properties(${topics} TARGET_DIRECTORY upstar_lang
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
find_program(PYTHON python3 REQUIRED)
set(folder ${CMAKE_CURRENT_BINARY_DIR}/walkthroughs)
set(written ${folder}/builtin.cpp ${folder}/type.cpp ${folder}/ruleset.cpp ${folder}/edited.cpp)
add_custom_command(OUTPUT ${folder}/stamp BYPRODUCTS ${written}
  COMMAND ${PYTHON} -B ${CMAKE_CURRENT_LIST_DIR}/walkthroughs.py ${folder}
  COMMAND ${CMAKE_COMMAND} -E touch ${folder}/stamp
  DEPENDS ${CMAKE_CURRENT_LIST_DIR}/walkthroughs.py ${topics}
          ${PROJECT_SOURCE_DIR}/docs/architecture.md ${PROJECT_SOURCE_DIR}/docs/games.md)
upstar_tool(upstar_walkthroughs ${written})
target_sources(upstar_walkthroughs PRIVATE ${folder}/stamp $<TARGET_OBJECTS:upstar>)
get_target_property(linked upstar LINK_LIBRARIES)
target_link_libraries(upstar_walkthroughs PRIVATE ${linked})
# Each file must compile by itself.
set_target_properties(upstar_walkthroughs PROPERTIES UNITY_BUILD OFF)
