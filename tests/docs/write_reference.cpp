// Prints docs/builtins.md from the registry.

#include <fmt/format.h>

#include <cctype>
#include <map>
#include <string>

#include "lang/builtins/builtins.hpp"
#include "lang/builtins/indented_lines.hpp"

namespace upstar {
namespace {

// Help is plain text, in which * and | are mathematics. Its backquotes mean what Markdown's do.
std::string as_markdown(std::string_view plain) {
  std::string text;
  bool is_code = false;
  for (const char c : plain) {
    if (c == '`') is_code = !is_code;
    if (!is_code && std::string_view("\\*<[$").find(c) != std::string::npos) text += '\\';
    text += c;
  }
  return text;
}

// As GitHub makes them: in lower case, and numbered after the first that is alike.
std::string anchor_of(std::string_view heading, std::map<std::string, int>& uses) {
  std::string anchor;
  for (const char c : heading)
    anchor += static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  const int earlier = uses[anchor]++;
  return earlier == 0 ? anchor : fmt::format("{}-{}", anchor, earlier);
}

void print_index(const Registry& registry) {
  std::map<std::string, int> uses;
  fmt::print("| Topic | Names |\n|---|---|\n");
  for (const std::string_view topic : registry.topics()) {
    fmt::print("| {} |", topic);
    anchor_of(topic, uses);
    for (const Builtin& builtin : registry.all()) {
      if (builtin.topic == topic)
        fmt::print(" [`{}`](#{})", builtin.name, anchor_of(builtin.name, uses));
    }
    fmt::print(" |\n");
  }
}

void print_entry(const Builtin& builtin) {
  std::string signatures;
  for (const char c : builtin.signature) signatures += c == '\n' ? "`, `" : std::string(1, c);
  fmt::print("\n### {}\n\n`{}`\n\n{}\n\n```\n{}\n", builtin.name, signatures,
             as_markdown(builtin.help), indented_lines(builtin.example, "> ", ". "));
  if (!builtin.result.empty()) fmt::print("{}\n", builtin.result);
  fmt::print("```\n");
}

}  // namespace
}  // namespace upstar

int main() {
  using namespace upstar;
  const Registry registry = standard_registry();

  fmt::print(
      "# Built-in functions\n\n"
      "<!-- Generated from the registry: build/write_reference > docs/builtins.md -->\n\n"
      "At the prompt, `help NAME` shows the same.\n\n");
  print_index(registry);
  for (const std::string_view topic : registry.topics()) {
    fmt::print("\n## {}\n", topic);
    for (const Builtin& builtin : registry.all()) {
      if (builtin.topic == topic) print_entry(builtin);
    }
  }
}
