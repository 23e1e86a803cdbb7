#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "lang/runtime/registry.hpp"

namespace upstar::test {

// The example of a built-in, split around its last call of that built-in.
struct ExampleCall {
  std::string preamble;  // the lines before
  std::string call;      // "mex([0, 1, 3])"
};

inline std::optional<ExampleCall> call_in_example(const Builtin& record) {
  const std::string_view example = record.example;
  const std::size_t start = example.rfind(std::string(record.name) + "(");
  if (start == std::string_view::npos) return std::nullopt;
  const std::size_t line_end = example.find_last_of("\n;", start);
  int depth = 0;
  bool is_quoted = false;
  for (std::size_t at = start; at < example.size(); ++at) {
    if (example[at] == '"') is_quoted = !is_quoted;
    if (is_quoted) continue;
    if (example[at] == '(') ++depth;
    if (example[at] == ')' && --depth == 0) {
      return ExampleCall{
          std::string(example.substr(0, line_end == std::string_view::npos ? 0 : line_end + 1)),
          std::string(example.substr(start, at + 1 - start))};
    }
  }
  return std::nullopt;
}

}  // namespace upstar::test
