# The module upstar._core, which pip builds through pyproject.toml.
include(CheckLinkerFlag)

set(UPSTAR_ARCHIVES "" CACHE PATH "A build folder of this very source, whose libraries to link")

# pip's build says where nanobind is. Any other must ask.
if(NOT SKBUILD)
  execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
                  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
endif()
find_package(nanobind 2.12 CONFIG REQUIRED)

nanobind_add_module(_core NB_SUPPRESS_WARNINGS NOMINSIZE)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
upstar_files(_core ${sources})
target_compile_definitions(_core PRIVATE UPSTAR_VERSION="${PROJECT_VERSION}")
set_target_properties(nanobind-static PROPERTIES UNITY_BUILD OFF)

if(UPSTAR_ARCHIVES)
  foreach(library lang games values)
    target_link_libraries(_core PRIVATE ${UPSTAR_ARCHIVES}/${library}/libupstar_${library}.a)
  endforeach()
  find_package(Threads REQUIRED)
  target_link_libraries(_core PRIVATE fmt::fmt upstar::gmp upstar::utf8proc Threads::Threads)
else()
  target_link_libraries(_core PRIVATE upstar_lang)
endif()

# Of the shared libraries that differ among systems, the module needs none. GMP stays shared: its
# name has not changed since 2010, and its licence asks that a user can replace it.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # linking/fmt.cpp leaves the shared fmt unused.
  target_link_options(_core PRIVATE LINKER:--as-needed
                      LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/linking/exports.map)

  # A conda environment brings a libstdc++ of its own, which may be older than the compiler's.
  check_linker_flag(CXX -static-libstdc++ has_static_libstdcxx)
  if(has_static_libstdcxx)
    target_link_options(_core PRIVATE -static-libstdc++)
  endif()

  find_library(UTF8PROC_ARCHIVE libutf8proc.a)
  if(UTF8PROC_ARCHIVE)
    check_linker_flag(CXX "-shared;-Wl,--whole-archive,${UTF8PROC_ARCHIVE},--no-whole-archive"
                      is_utf8proc_relocatable)
  endif()
  if(is_utf8proc_relocatable)
    set_target_properties(upstar::utf8proc PROPERTIES IMPORTED_LOCATION ${UTF8PROC_ARCHIVE})
  endif()
endif()

# The stubs come from the registry, so they are written by a copy of the package that is whole.
set(package ${CMAKE_CURRENT_BINARY_DIR}/upstar)
set_target_properties(_core PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${package})
file(GLOB modules CONFIGURE_DEPENDS upstar/*.py)
add_custom_command(
  OUTPUT ${package}/__init__.pyi
  COMMAND ${CMAKE_COMMAND} -E copy ${modules} ${package}
  COMMAND ${CMAKE_COMMAND} -E env PYTHONPATH=${CMAKE_CURRENT_BINARY_DIR}
          ${Python_EXECUTABLE} -B -m upstar._stubs ${package}/__init__.pyi
  DEPENDS _core ${modules})
add_custom_target(python_package ALL DEPENDS ${package}/__init__.pyi)

install(TARGETS _core LIBRARY DESTINATION upstar COMPONENT python)
install(FILES ${package}/__init__.pyi DESTINATION upstar COMPONENT python)
