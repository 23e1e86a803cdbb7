#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "values/notation.hpp"
#include "values/support/guard.hpp"

namespace upstar {

inline constexpr std::size_t every_core = SIZE_MAX;

struct CalculatorOptions {
  Notation notation = Notation::book;
  std::vector<std::string> arguments{};  // the script's `args`
  Budget budget{};                       // for each call
  CacheSize cache_size = CacheSize::growing;
  bool is_read_by_program = false;  // which wants every step of an explanation, and Event::data
  bool is_notation_fixed = false;   // so that `:format` is refused
  std::size_t jobs = 1;             // with more, or every_core, parallel_map forks the process
};

// At the prompt the last result is `ans`, a long value is summarised sooner, a true check is
// confirmed, and an input that fails leaves every name as it was before that input.
enum class Mode : std::uint8_t { script, prompt };

struct CheckCounts {
  std::size_t held = 0;
  std::size_t failed = 0;
};

}  // namespace upstar
