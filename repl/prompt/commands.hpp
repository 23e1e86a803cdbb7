#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "repl/calculator.hpp"

// The lines that the prompt answers itself: those that start with a colon, `help` and `quit`.
namespace upstar::repl {

inline constexpr std::string_view prompt_script_name = "<prompt>";

// What commands act on.
struct PromptState {
  Calculator& calculator;
  bool shows_time = false;
  bool is_over = false;
};

// Runs an input in the language. Each of these holds its work to the budget.
Ending evaluate(PromptState& state, std::string_view text);
// Nothing if the line is no command.
std::optional<Ending> run_command(PromptState& state, std::string_view line);

// What a line such as `help nim` or `?nim` asks about.
std::optional<std::string_view> help_query(std::string_view line);

std::vector<std::string> command_names();
std::vector<std::string> format_names();

}  // namespace upstar::repl
