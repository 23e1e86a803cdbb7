# No inner loop of a search lies in these folders. g++ compiles them in under 60% of the time if it
# still inlines, but leaves out its slower passes.
set(upstar_light_folders games/compounds games/explain games/include games/infinite games/misere
    games/pictures games/tex lang/builtins lang/calculator lang/include lang/misere lang/parallel
    lang/play lang/syntax repl repl/input repl/output values/include values/surreal)
set(upstar_light_options -O1 -fno-tree-pta -fno-tree-dominator-opts -fno-ipa-modref -fno-thread-jumps
    -fno-tree-loop-optimize -fno-dse -fno-tree-dse -fno-forward-propagate -fno-tree-bit-ccp
    -Wno-maybe-uninitialized)  # which needs those passes

# Gives `target` these source files, and the project's compiler settings.
# With CMAKE_UNITY_BUILD the files of one folder are compiled together, so their file-local names
# must differ.
function(upstar_files target)
  target_sources(${target} PRIVATE ${ARGN})
  foreach(source IN LISTS ARGN)
    cmake_path(GET source PARENT_PATH parent)
    cmake_path(GET parent FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE name)
    cmake_path(GET name PARENT_PATH folder)
    if(folder IN_LIST upstar_light_folders AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
      # On the unit that CMake writes: an option on the source would take it out of the unit.
      set(unit ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_${group}_cxx.cxx)
      set_source_files_properties(${unit} PROPERTIES
                                  COMPILE_OPTIONS "$<$<CONFIG:Release>:${upstar_light_options}>")
    endif()
    if(name IN_LIST UPSTAR_COMPILE_ALONE)
      set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion
                         # g++ 12 reports false overlaps inside std::string (GCC bug 105329).
                         $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
                         $<$<BOOL:${UPSTAR_WARNINGS_AS_ERRORS}>:-Werror>)
  # WebAssembly has no shared libraries to go into, and would only be slower.
  if(NOT EMSCRIPTEN)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    # Otherwise g++ inlines no ordinary function in position-independent code.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  endif()
endfunction()

# The same, with every source file under `folder`.
function(upstar_sources target folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  upstar_files(${target} ${sources})
  # An executable has other flags than the libraries, and too few units for a header of its own.
  get_target_property(type ${target} TYPE)
  if(UPSTAR_PRECOMPILE AND target STREQUAL upstar_values)
    target_precompile_headers(${target} PRIVATE ${PROJECT_SOURCE_DIR}/cmake/precompiled.hpp)
  elseif(UPSTAR_PRECOMPILE AND type STREQUAL STATIC_LIBRARY)
    target_precompile_headers(${target} REUSE_FROM upstar_values)
  endif()
endfunction()

# What other projects see of a library, through FetchContent or find_package: upstar::<library>,
# with the headers in <library>/include/upstar.
function(upstar_publish library)
  add_library(upstar::${library} ALIAS upstar_${library})
  set_target_properties(upstar_${library} PROPERTIES EXPORT_NAME ${library})
  target_compile_features(upstar_${library} PUBLIC cxx_std_20)
  set(base ${PROJECT_SOURCE_DIR}/${library}/include)
  file(GLOB headers CONFIGURE_DEPENDS ${base}/upstar/*.hpp)
  if(headers)
    target_sources(upstar_${library} PUBLIC FILE_SET HEADERS BASE_DIRS ${base} FILES ${headers})
  endif()
endfunction()
