#pragma once

#include <span>
#include <string>
#include <string_view>

#include "lang/calculator/calculator.hpp"

// Runs arbitrary bytes through one of the parsers, and on into what uses its result.
namespace upstar::fuzz {

struct Target {
  std::string_view name;
  // The input's first byte picks one, from `a` on, and the rest of the input is its argument.
  // With none, the whole input is the script.
  std::span<const std::string_view> functions;
  // What to do with `x`, the function's result.
  std::string_view script;
  // Parsing alone tries many times as many inputs in a second.
  bool only_parses = false;
};

std::span<const Target> targets();

struct Result {
  Ending ending = Ending::finished;
  std::string message;  // of the error or limit
};

// With file access off, and little time and memory. Call it inside run_on_large_stack().
Result run(const Target& target, std::string_view input);

}  // namespace upstar::fuzz
