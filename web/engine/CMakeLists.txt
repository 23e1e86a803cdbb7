# The page's side of the engine: build-web/engine.js and engine.wasm, which Vite puts in the page.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
if(EMSCRIPTEN)
  add_executable(engine)
  set_target_properties(engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  # It only passes messages, so size matters more than speed.
  target_compile_options(engine PRIVATE -Os)
  target_link_options(engine PRIVATE --no-entry -sMODULARIZE -sENVIRONMENT=web,worker -sFILESYSTEM=0
                      -sDYNAMIC_EXECUTION=0 -sINCOMING_MODULE_JS_API=instantiateWasm
                      -sEXPORTED_FUNCTIONS=_upstar_request,_malloc,_free
                      -sEXPORTED_RUNTIME_METHODS=stringToNewUTF8,UTF8ToString)
else()
  # Never built: this tells clang-tidy and editors how to read the files.
  add_library(engine OBJECT EXCLUDE_FROM_ALL)
  list(FILTER sources EXCLUDE REGEX "/page\\.cpp$")
endif()
upstar_files(engine ${sources})
target_link_libraries(engine PRIVATE upstar_lang nlohmann_json::nlohmann_json taocpp::pegtl)
