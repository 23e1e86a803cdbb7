#pragma once

#include <optional>
#include <string>

#include "lang/runtime/options.hpp"
#include "repl/output/console.hpp"

namespace upstar::repl {

// What the command line asks for.
struct Options {
  std::optional<std::string> text{};  // of every -e, one after another as lines
  std::optional<std::string> file{};  // "-" is standard input
  bool stays_at_prompt = false;

  CalculatorOptions calculator{};
  bool is_json = false;
  ColourChoice colour = ColourChoice::automatic;
  bool shows_statistics = false;

  // With either of these, nothing runs.
  std::string answer{};  // to --help or --version
  std::string mistake{};
};

Options read_options(int count, const char* const* words);

}  // namespace upstar::repl
