# The libraries as WebAssembly. scripts/wasm.sh gives the toolchain, and a prefix with GMP, utf8proc
# and the headers of the other dependencies.
add_compile_options(-fwasm-exceptions)
# With 32 bits, a narrowing that nobody checked is a wrong answer. A loop left rolled is no fault.
add_compile_options(-Werror=shorten-64-to-32 -Werror=constant-conversion -Wno-pass-failed)
add_link_options(-fwasm-exceptions -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=16MB)
# Emscripten 4.0.9 would like Binaryen 123, and works with the 121 that scripts/wasm.sh gives it.
add_link_options(-Wno-version-check)

# Answers find_package(`package`) with headers alone. The system's own package would bring all of
# /usr/include with it, and so glibc.
function(upstar_headers_as_package package target header)
  find_path(${package}_INCLUDE_DIR ${header} REQUIRED)
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${target} INTERFACE ${${package}_INCLUDE_DIR})
  file(TOUCH ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}-config.cmake)
endfunction()

upstar_headers_as_package(fmt fmt::fmt fmt/format.h)
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
upstar_headers_as_package(pegtl taocpp::pegtl tao/pegtl.hpp)
upstar_headers_as_package(nlohmann_json nlohmann_json::nlohmann_json nlohmann/json.hpp)
