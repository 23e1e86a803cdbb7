#include "lang/calculator/commands.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>

#include "lang/builtins/builtins.hpp"
#include "lang/calculator/completion.hpp"
#include "lang/runtime/plain_text.hpp"
#include "values/support/errors.hpp"

namespace upstar {
namespace {

struct Command {
  std::string_view name;
  std::string_view argument;  // in brackets if it may be left out
  std::string_view help;
  Ending (*run)(PromptState&, std::string_view argument);
};

struct Format {
  std::string_view name;
  Notation notation;
};

constexpr auto formats = std::to_array<Format>(
    {{"book", Notation::book}, {"ascii", Notation::ascii}, {"latex", Notation::latex}});

// Prints what `answer` gives, under the budget.
Ending respond(PromptState& state, const std::function<std::string()>& answer) {
  return state.calculator.perform(
      [&] { state.workspace.interpreter().emit(Event::Kind::print, printable(answer())); });
}

Ending refuse(PromptState& state, const std::string& message) {
  return state.calculator.perform([&] { throw Error(message); });
}

// A shell's user may add quotes.
std::string unquoted(std::string_view argument) {
  const bool is_quoted =
      argument.size() >= 2 && argument.starts_with('"') && argument.ends_with('"');
  return std::string(is_quoted ? argument.substr(1, argument.size() - 2) : argument);
}

Ending list_names(PromptState& state, std::string_view /*argument*/) {
  return respond(state, [&] {
    const std::vector<std::string> names = state.workspace.names();
    std::size_t width = 0;
    for (const std::string& name : names) width = std::max(width, character_count(name));
    std::string text;
    for (const std::string& name : names) {
      text += fmt::format("{}{:{}}  {}", text.empty() ? "" : "\n", name, width,
                          state.workspace.description_of(name));
    }
    return names.empty() ? "Nothing is defined yet." : text;
  });
}

Ending time_inputs(PromptState& state, std::string_view expression) {
  if (!expression.empty()) {
    PromptState timed = state;
    timed.shows_time = true;
    return evaluate(timed, expression);
  }
  state.shows_time = !state.shows_time;
  return respond(state, [&] { return state.shows_time ? "Timing is on." : "Timing is off."; });
}

Ending choose_format(PromptState& state, std::string_view name) {
  CalculatorOptions& options = state.calculator.options();
  if (!name.empty()) {
    const auto format = std::ranges::find(formats, name, &Format::name);
    if (format == formats.end()) {
      return refuse(state, fmt::format("the formats are book, ascii and latex, not `{}`", name));
    }
    if (options.is_notation_fixed) {
      return refuse(state, "with --json, values are always in ASCII");
    }
    options.notation = format->notation;
  }
  return respond(state, [&] {
    const auto format = std::ranges::find(formats, options.notation, &Format::notation);
    return fmt::format("The format is {}.", format->name);
  });
}

Ending load_script(PromptState& state, std::string_view file) {
  return state.calculator.run_file(unquoted(file), Mode::prompt);
}

Ending save_definitions(PromptState& state, std::string_view file) {
  return respond(state, [&] {
    Interpreter& interpreter = state.workspace.interpreter();
    const std::string path = interpreter.path_of(unquoted(file), /*is_beside_script=*/false);
    interpreter.host().write_file(interpreter.guard(), path, state.workspace.definitions());
    return fmt::format("Saved the definitions in {}.", path);
  });
}

Ending clear_names(PromptState& state, std::string_view /*argument*/) {
  return respond(state, [&] {
    state.workspace.clear();
    return "All names are forgotten.";
  });
}

Ending quit(PromptState& /*state*/, std::string_view /*argument*/) { return Ending::quit; }

Ending show_help(PromptState& state, std::string_view query);

constexpr auto commands = std::to_array<Command>({
    {":help", "[WORD]", "this, a built-in, or a search; `help WORD` and `?WORD` too", show_help},
    {":vars", "", "list your names", list_names},
    {":time", "[EXPR]", "time EXPR, or switch the timing of every input on or off", time_inputs},
    {":format", "[NAME]", "print values as book, ascii or latex", choose_format},
    {":load", "FILE", "run a script and keep its names", load_script},
    {":save", "FILE", "write your definitions as a script", save_definitions},
    {":clear", "", "forget your names", clear_names},
    {":quit", "", "leave; Ctrl-D too", quit},
});

std::string prompt_help(Notation notation) {
  std::string text = "At the prompt, `ans` is the last result, and Ctrl-C stops a computation.";
  for (const Command& command : commands) {
    const std::string usage = fmt::format("{} {}", command.name, command.argument);
    text += fmt::format("\n  {:16}{}", usage, command.help);
  }
  if (notation == Notation::ascii) return text;
  return text + "\n\nTab completes names and file names, and turns these into symbols:\n" +
         symbol_table();
}

Ending show_help(PromptState& state, std::string_view query) {
  return respond(state, [&] { return state.calculator.help(query); });
}

Ending run_colon_command(PromptState& state, std::string_view line) {
  const std::string_view name = line.substr(0, line.find_first_of(" \t"));
  const std::string_view argument = trimmed(line.substr(name.size()));
  const auto command = std::ranges::find_if(commands, [&](const Command& candidate) {
    return name.size() > 1 && candidate.name.starts_with(name);
  });
  if (command == commands.end()) {
    return refuse(state, fmt::format("there is no command `{}`; `help` lists them", name));
  }
  const bool is_optional = command->argument.starts_with('[');
  if (!is_optional && argument.empty() != command->argument.empty()) {
    return refuse(state, argument.empty()
                             ? fmt::format("{} needs a file name", command->name)
                             : fmt::format("{} takes nothing after it", command->name));
  }
  return command->run(state, argument);
}

bool is_users_name(PromptState& state, std::string_view name) {
  return std::ranges::binary_search(state.workspace.names(), name);
}

}  // namespace

Ending evaluate(PromptState& state, std::string_view text) {
  const auto start = std::chrono::steady_clock::now();
  const Ending ending = state.calculator.run(text, state.script_name, Mode::prompt);
  if (state.shows_time) {
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
    state.workspace.report(
        {.kind = Event::Kind::timing, .text = fmt::format("{:.3f} s", time.count())});
  }
  return ending;
}

std::optional<Ending> run_command(PromptState& state, std::string_view line) {
  line = trimmed(line);
  if (line.starts_with(':')) return run_colon_command(state, line);
  if ((line == "quit" || line == "exit") && !is_users_name(state, line)) return quit(state, "");
  const std::optional<std::string_view> query = help_query(line);
  if (!query || (line.starts_with("help") && is_users_name(state, "help"))) return std::nullopt;
  return show_help(state, *query);
}

bool looks_like_command(std::string_view line) {
  line = trimmed(line);
  return line.starts_with(':') || help_query(line);
}

std::string prompt_help_text(const Registry& registry, std::string_view query, Notation notation) {
  if (query.starts_with(':') || query == "prompt") return prompt_help(notation);
  const std::string text = help_text(registry, query, notation);
  return query.empty() ? text + "\n\n" + prompt_help(notation) : text;
}

std::optional<std::string_view> help_query(std::string_view line) {
  if (line.starts_with('?')) return trimmed(line.substr(1));
  const std::string_view word = line.substr(0, line.find(' '));
  if (word != "help" && word != ":help") return std::nullopt;
  const std::string_view query = trimmed(line.substr(word.size()));
  const bool is_code = query.starts_with('(') || query.starts_with("= ") || query.starts_with(":=");
  return is_code ? std::nullopt : std::optional(query);
}

std::vector<std::string> command_names() {
  std::vector<std::string> names;
  names.reserve(commands.size());
  for (const Command& command : commands) {
    names.push_back(std::string(command.name) + (command.argument.empty() ? "" : " "));
  }
  return names;
}

std::vector<std::string> format_names() {
  std::vector<std::string> names;
  names.reserve(formats.size());
  for (const Format& format : formats) names.emplace_back(format.name);
  return names;
}

}  // namespace upstar
