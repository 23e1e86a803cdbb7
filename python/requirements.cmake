# pip cannot install what the C++ needs, so this names all that is missing at once.
set(missing "")
foreach(need boost/multiprecision/gmp.hpp=libboost1.81-dev gmp.h=libgmp-dev fmt/format.h=libfmt-dev
        tao/pegtl.hpp=tao-pegtl-dev utf8proc.h=libutf8proc-dev nlohmann/json.hpp=nlohmann-json3-dev)
  string(REPLACE "=" ";" need ${need})
  list(GET need 0 header)
  list(GET need 1 package)
  unset(folder)
  find_path(folder ${header} NO_CACHE)
  if(NOT folder)
    list(APPEND missing ${package})
  endif()
endforeach()

find_package(Python 3.11 COMPONENTS Interpreter Development.Module)
if(NOT Python_Development.Module_FOUND)
  list(APPEND missing python3-dev)
endif()

if(missing)
  list(JOIN missing " " missing)
  message(FATAL_ERROR "Upstar needs system packages that are not installed. On Debian 12:\n"
                      "  sudo apt-get install ${missing}\n"
                      "Elsewhere, install your system's equivalents. Boost must be 1.81 or later.")
endif()
