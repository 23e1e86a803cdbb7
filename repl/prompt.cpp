#include "repl/prompt.hpp"

#include <fmt/format.h>

#include <exception>
#include <utility>

#include "lang/runtime/plain_text.hpp"
#include "values/support/errors.hpp"

namespace upstar::repl {
namespace {

// A shorter input is cheap to parse again for each line.
constexpr std::size_t least_lines_to_read_ahead = 50;

class Prompt {
 public:
  explicit Prompt(Terminal& terminal) : terminal_(terminal), calculator_(terminal.calculator()) {}

  void run() {
    while (!is_over_ && terminal_.console().failure() == 0) {
      try {
        take_entry();
      } catch (const Interrupted&) {
        lines_ = {};
      }
    }
  }

 private:
  // What is sent with one press of Enter, which after a paste is many lines.
  void take_entry() {
    const std::optional<std::string> entry = terminal_.read_entry(lines_.empty() ? "> " : ". ");
    if (!entry) {
      // Ctrl-D leaves, but in the middle of an input it shows what is missing.
      is_over_ = lines_.empty() || !terminal_.reader().is_terminal();
      if (!lines_.empty()) enter(lines_.take_all());
      return;
    }
    lines_.add(*entry);
    std::optional<std::string> input = calculator_.take_input(lines_);
    if (!input) input = read_ahead();
    if (input) remember(lines_.empty() ? *input : *input + '\n' + lines_.text());
    // The lines of a paste act as if typed, but a failure drops the rest.
    for (; input; input = calculator_.take_input(lines_)) {
      if (enter(*input) != Ending::finished) lines_ = {};
    }
  }

  // Lines that have come already are tried together, in ever larger lots.
  std::optional<std::string> read_ahead() {
    bool has_ended = false;
    while (!has_ended && lines_.size() >= least_lines_to_read_ahead && terminal_.has_more_input()) {
      for (std::size_t lot = lines_.size(); lot > 0 && terminal_.has_more_input(); --lot) {
        const std::optional<std::string> entry = terminal_.read_entry(". ");
        has_ended = !entry;
        if (has_ended) break;
        lines_.add(*entry);
      }
      if (has_ended) terminal_.put_back(std::nullopt);
      if (std::optional<std::string> input = calculator_.take_input(lines_)) {
        while (!lines_.empty()) terminal_.put_back(lines_.take_last_line());
        return input;
      }
    }
    return std::nullopt;
  }

  void remember(const std::string& entry) {
    if (trimmed(entry).empty()) return;
    try {
      terminal_.reader().remember(entry.substr(0, entry.find_last_not_of(" \n") + 1));
    } catch (const Error& error) {
      terminal_.show({.kind = Event::Kind::note, .text = error.what()});
    }
  }

  Ending enter(const std::string& input) {
    const Ending ending = terminal_.attend([&] { return calculator_.enter(input); });
    is_over_ = is_over_ || ending == Ending::quit;
    return ending;
  }

  Terminal& terminal_;
  Calculator& calculator_;
  PendingLines lines_;
  bool is_over_ = false;
};

}  // namespace

void welcome(Console& console) {
  const Paint& paint = console.err_paint();
  const auto code = [&](std::string_view text) { return paint(style::result, text); };
  console.err(fmt::format(
      "{}, a calculator for combinatorial games. Type {}; Ctrl-D leaves.\nTry  {}  or  {}  or  {}",
      paint(style::strong, "Upstar " UPSTAR_VERSION), code("help"), code("{0|1} + *"),
      code("explain hackenbush(\"BRRB\")"), code("play(nim(3, 4, 5))")));
}

Ending run_prompt(Terminal& terminal) {
  terminal.set_main_script(prompt_script_name);
  try {
    Prompt(terminal).run();
    return Ending::finished;
  } catch (...) {
    return terminal.calculator().perform(
        [failure = std::current_exception()] { std::rethrow_exception(failure); });
  }
}

}  // namespace upstar::repl
