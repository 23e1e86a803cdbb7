#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/registry.hpp"

namespace upstar {
namespace {

template <void (Host::*store)(Guard&, const std::string&, std::string_view)>
Object store_text(Call& call) {
  const std::string path = call.file_path(call[0].string());
  if (!call[1].is_string()) call[1].reject("a string, such as str(x) gives");
  (call.interpreter().host().*store)(call.guard(), path, call.objects()[1].text());
  return {};
}

constexpr auto text_file_builtins = std::to_array<Builtin>({
    {.name = "write_text",
     .signature = "write_text(file, text)",
     .help = "Writes a string to a file, in place of what was there. It adds no newline.",
     .example = R"(def start_sheet() = write_text("sheet.txt", "Problems\n"))",
     .result = "",
     .arity = {2},
     .body = store_text<&Host::write_file>},
    {.name = "append_text",
     .signature = "append_text(file, text)",
     .help = "Adds a string to the end of a file, which need not exist yet. It adds no newline.",
     .example = R"(def add_problem(g) = append_text("sheet.txt", form(g) + "\n"))",
     .result = "",
     .arity = {2},
     .body = store_text<&Host::append_file>},
});

}  // namespace

void add_text_file_builtins(Registry& registry) { registry.add("Output", text_file_builtins); }

}  // namespace upstar
