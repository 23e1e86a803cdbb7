find_package(CLI11 REQUIRED)
find_library(READLINE_LIBRARY readline REQUIRED)

add_executable(upstar)
upstar_sources(upstar ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(upstar PRIVATE UPSTAR_VERSION="${PROJECT_VERSION}")
target_link_libraries(upstar PRIVATE upstar_lang CLI11::CLI11 ${READLINE_LIBRARY})
set_target_properties(upstar PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
