# `cmake --install`, and CPack's two Debian packages: one for each component.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# The archives call into fmt's library, whose names change with each major version.
get_directory_property(fmt_version DIRECTORY ${PROJECT_SOURCE_DIR}/values DEFINITION fmt_VERSION)
string(REGEX MATCH "^[0-9]+" fmt_major ${fmt_version})
math(EXPR next_fmt_major "${fmt_major} + 1")

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/upstar)
write_basic_package_version_file(upstar-config-version.cmake COMPATIBILITY SameMajorVersion)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
list(TRANSFORM libraries PREPEND upstar_ OUTPUT_VARIABLE library_targets)
install(TARGETS ${library_targets} EXPORT upstar-targets FILE_SET HEADERS)
install(EXPORT upstar-targets NAMESPACE upstar:: DESTINATION ${package_folder})
configure_file(cmake/upstar-config.cmake.in upstar-config.cmake @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/upstar-config.cmake
              ${PROJECT_BINARY_DIR}/upstar-config-version.cmake cmake/system-libraries.cmake
        DESTINATION ${package_folder})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/libupstar-dev RENAME copyright)

if(UPSTAR_BUILD_PROGRAM)
  set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
  configure_file(repl/upstar.1.in upstar.1 @ONLY)
  install(TARGETS upstar)
  install(FILES ${PROJECT_BINARY_DIR}/upstar.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(DIRECTORY examples editors DESTINATION ${CMAKE_INSTALL_DATADIR}/upstar
          USE_SOURCE_PERMISSIONS)
  install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
  install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
  install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Upstar authors")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME upstar)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION
    "Works out, explains, draws and plays the games of Winning Ways. The source is under\n\
the MIT licence; this executable links GNU readline, and so falls under GPL-3.")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libupstar-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS
    "libfmt-dev (>= ${fmt_version}), libfmt-dev (<< ${next_fmt_major}), libgmp-dev, libutf8proc-dev")
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "The values, the games and the language, for CMake projects in C++20.")
include(CPack)
