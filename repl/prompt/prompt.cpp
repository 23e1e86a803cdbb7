#include "repl/prompt/prompt.hpp"

#include <fmt/format.h>

#include <utility>

#include "lang/syntax/parse.hpp"
#include "repl/input/text.hpp"
#include "repl/prompt/commands.hpp"
#include "repl/prompt/completion.hpp"
#include "values/support/errors.hpp"

namespace upstar::repl {
namespace {

class Prompt {
 public:
  Prompt(Calculator& calculator, LineReader& reader) : state_{calculator}, reader_(reader) {}

  void run() {
    while (!state_.is_over && state_.calculator.console().failure() == 0) {
      try {
        take_entry();
      } catch (const Interrupted&) {
        unfinished_.clear();
      }
    }
  }

 private:
  // What is sent with one press of Enter, which after a paste is many lines.
  void take_entry() {
    const std::optional<std::string> entry = read_entry();
    if (!entry) {
      // Ctrl-D leaves, but in the middle of an input it shows what is missing.
      state_.is_over = unfinished_.empty() || !reader_.is_terminal();
      if (!unfinished_.empty()) evaluate(state_, take_unfinished());
      return;
    }
    const std::string whole = unfinished_ + *entry;
    if (!trimmed(whole).empty() && !awaits_more(whole)) {
      reader_.remember(whole.substr(0, whole.find_last_not_of(" \n") + 1));
    }
    // The lines of a paste act as if typed, but a failure drops the rest.
    for (std::size_t start = 0; start <= entry->size() && !state_.is_over;) {
      const std::size_t end = std::min(entry->find('\n', start), entry->size());
      if (take_line(entry->substr(start, end - start)) != Ending::finished) break;
      start = end + 1;
    }
  }

  std::optional<std::string> read_entry() {
    const Session& session = state_.calculator.session();
    return reader_.read(unfinished_.empty() ? "> " : ". ", [&](std::string_view before_cursor) {
      return complete(before_cursor, session.registry(), session.names());
    });
  }

  Ending take_line(const std::string& line) {
    if (unfinished_.empty()) {
      if (trimmed(line).empty()) return Ending::finished;
      if (const std::optional<Ending> ending = run_command(state_, line)) return *ending;
    }
    const bool is_unfinished = awaits_more(unfinished_ + line);
    unfinished_ += line + '\n';
    return is_unfinished ? Ending::finished : evaluate(state_, take_unfinished());
  }

  bool awaits_more(const std::string& text) const {
    if (help_query(trimmed(text))) return false;
    return syntax::is_unfinished(text, state_.calculator.engine().guard());
  }

  std::string take_unfinished() {
    unfinished_.pop_back();
    return std::exchange(unfinished_, {});
  }

  PromptState state_;
  LineReader& reader_;
  std::string unfinished_;  // the lines so far of an input that needs more, each with its newline
};

}  // namespace

void welcome(Calculator& calculator) {
  const Paint& paint = calculator.console().err_paint();
  const auto code = [&](std::string_view text) { return paint(style::result, text); };
  calculator.console().err(fmt::format(
      "{}, a calculator for combinatorial games. Type {}; Ctrl-D leaves.\nTry  {}  or  {}  or  {}",
      paint(style::strong, "Upstar " UPSTAR_VERSION), code("help"), code("{0|1} + *"),
      code("explain hackenbush(\"BRRB\")"), code("play(nim(3, 4, 5))")));
}

Ending run_prompt(Calculator& calculator, LineReader& reader) {
  calculator.reporter().set_main_script(std::string(prompt_script_name));
  return calculator.report_failures([&] {
    Prompt(calculator, reader).run();
    return Ending::finished;
  });
}

}  // namespace upstar::repl
