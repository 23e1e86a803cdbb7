# How Upstar builds itself. As a subproject it leaves these choices to its parent.
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
# UBSan's checks of pointers double the size of the code, and ASan finds most of what they would.
string(JOIN " " CMAKE_CXX_FLAGS_SANITIZE -O1 -g1 -fsanitize=address,undefined
       -fno-sanitize=null,alignment,object-size,pointer-overflow,vptr -fno-sanitize-recover=all)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# The tests link what the executable links.
set(CMAKE_FIND_PACKAGE_TARGETS_GLOBAL ON)

# Compiling a folder as one unit shortens a first build. Developers, who build the tests, rebuild
# sooner without it.
if(NOT UPSTAR_BUILD_TESTS)
  option(CMAKE_UNITY_BUILD "Compile the files of a folder together" ON)
endif()
set(UPSTAR_COMPILE_ALONE "" CACHE STRING "Sources, from the root, to leave out of those units")

# A launcher that was given, even an empty one, stays. It may not cope with a precompiled header.
if(NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
  option(UPSTAR_PRECOMPILE "Compile the common library headers once" ON)
  find_program(CCACHE ccache)
  if(CCACHE)
    # ccache stores nothing that uses a precompiled header unless it has this leave.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
    add_compile_options("$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
  endif()
endif()
