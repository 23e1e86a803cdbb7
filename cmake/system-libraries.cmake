# Makes the target upstar::<name> for a C library that has no CMake package, if it can be found.
# The installed package calls this too, so that it names no path of the machine that built it.
function(upstar_find_library name)
  cmake_parse_arguments(PARSE_ARGV 1 asked REQUIRED "" "")
  if(TARGET upstar::${name})
    return()
  endif()
  string(TOUPPER ${name} upper)
  find_library(${upper}_LIBRARY ${name})
  find_path(${upper}_INCLUDE_DIR ${name}.h)
  if(${upper}_LIBRARY AND ${upper}_INCLUDE_DIR)
    add_library(upstar::${name} UNKNOWN IMPORTED GLOBAL)
    set_target_properties(upstar::${name} PROPERTIES
                          IMPORTED_LOCATION ${${upper}_LIBRARY}
                          INTERFACE_INCLUDE_DIRECTORIES ${${upper}_INCLUDE_DIR})
  elseif(asked_REQUIRED)
    message(FATAL_ERROR "The library ${name}, with its header ${name}.h, is not installed.")
  endif()
endfunction()
