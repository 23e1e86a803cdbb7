#include "repl/prompt/commands.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "lang/builtins/builtins.hpp"
#include "lang/builtins/write_file.hpp"
#include "repl/input/text.hpp"
#include "repl/prompt/completion.hpp"
#include "values/support/errors.hpp"

namespace upstar::repl {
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
  return state.calculator.supervise([&] {
    state.calculator.reporter().report(Event::Kind::print, answer());
    return Ending::finished;
  });
}

Ending refuse(PromptState& state, std::string message) {
  state.calculator.reporter().report(Event::Kind::error, std::move(message));
  return Ending::error;
}

// A shell's user may add quotes, or start from ~.
std::string path_from(std::string_view argument) {
  if (argument.size() >= 2 && argument.starts_with('"') && argument.ends_with('"')) {
    argument = argument.substr(1, argument.size() - 2);
  }
  if (!argument.starts_with("~/")) return std::string(argument);
  return std::string(environment("HOME")).append(argument.substr(1));
}

Ending list_names(PromptState& state, std::string_view /*argument*/) {
  return respond(state, [&] {
    const Session& session = state.calculator.session();
    const std::vector<std::string> names = session.names();
    std::size_t width = 0;
    for (const std::string& name : names) width = std::max(width, character_count(name));
    std::string text;
    for (const std::string& name : names) {
      text += fmt::format("{}{:{}}  {}", text.empty() ? "" : "\n", name, width,
                          session.description_of(name));
    }
    return names.empty() ? "Nothing is defined yet." : text;
  });
}

Ending time_inputs(PromptState& state, std::string_view expression) {
  if (!expression.empty()) {
    PromptState timed{.calculator = state.calculator, .shows_time = true};
    return evaluate(timed, expression);
  }
  state.shows_time = !state.shows_time;
  return respond(state, [&] { return state.shows_time ? "Timing is on." : "Timing is off."; });
}

Ending choose_format(PromptState& state, std::string_view name) {
  Session& session = state.calculator.session();
  if (!name.empty()) {
    const auto* format = std::ranges::find(formats, name, &Format::name);
    if (format == formats.end()) {
      return refuse(state, fmt::format("the formats are book, ascii and latex, not `{}`", name));
    }
    if (state.calculator.reporter().is_json()) {
      return refuse(state, "with --json, values are always in ASCII");
    }
    session.set_notation(format->notation);
    state.calculator.reporter().set_notation(format->notation);
  }
  return respond(state, [&] {
    const auto* format = std::ranges::find(formats, session.notation(), &Format::notation);
    return fmt::format("The format is {}.", format->name);
  });
}

Ending load_script(PromptState& state, std::string_view file) {
  return state.calculator.supervise_script(
      [&] { return state.calculator.session().run_file(path_from(file), Mode::prompt); });
}

Ending save_definitions(PromptState& state, std::string_view file) {
  return respond(state, [&] {
    const std::string path = path_from(file);
    write_file(path, state.calculator.session().definitions());
    return fmt::format("Saved the definitions in {}.", path);
  });
}

Ending clear_names(PromptState& state, std::string_view /*argument*/) {
  return respond(state, [&] {
    state.calculator.session().clear();
    return "All names are forgotten.";
  });
}

Ending quit(PromptState& state, std::string_view /*argument*/) {
  state.is_over = true;
  return Ending::finished;
}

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
  const Session& session = state.calculator.session();
  return respond(state, [&] {
    if (query.starts_with(':') || query == "prompt") return prompt_help(session.notation());
    const std::string text = help_text(session.registry(), query, session.notation());
    return query.empty() ? text + "\n\n" + prompt_help(session.notation()) : text;
  });
}

Ending run_colon_command(PromptState& state, std::string_view line) {
  const std::string_view name = line.substr(0, line.find_first_of(" \t"));
  const std::string_view argument = trimmed(line.substr(name.size()));
  const auto* command = std::ranges::find_if(commands, [&](const Command& candidate) {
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
  return std::ranges::binary_search(state.calculator.session().names(), name);
}

}  // namespace

Ending evaluate(PromptState& state, std::string_view text) {
  Calculator& calculator = state.calculator;
  const Stopwatch stopwatch;
  const Ending ending = calculator.supervise(
      [&] { return calculator.session().run(text, prompt_script_name, Mode::prompt); });
  if (state.shows_time) {
    Console& console = calculator.console();
    console.err(console.err_paint()(style::faint, fmt::format("{:.3f} s", stopwatch.seconds())));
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

}  // namespace upstar::repl
