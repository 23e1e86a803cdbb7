#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lang/calculator/calculator.hpp"
#include "lang/calculator/workspace.hpp"

// The lines that the prompt answers itself: those that start with a colon, `help` and `quit`.
namespace upstar {

// What commands act on.
struct PromptState {
  Calculator& calculator;
  Workspace& workspace;
  std::string script_name{};  // of the input in hand
  bool shows_time = false;
};

// Runs an input in the language. Each of these holds its work to the budget.
Ending evaluate(PromptState& state, std::string_view text);
// Nothing if the line is no command.
std::optional<Ending> run_command(PromptState& state, std::string_view line);

// Such a line is a whole input, whatever brackets it opens.
bool looks_like_command(std::string_view line);

// What `help WORD` shows.
std::string prompt_help_text(const Registry& registry, std::string_view query, Notation notation);

// What a line such as `help nim` or `?nim` asks about.
std::optional<std::string_view> help_query(std::string_view line);

std::vector<std::string> command_names();
std::vector<std::string> format_names();

}  // namespace upstar
