#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>

#include "repl/output/statistics.hpp"
#include "repl/prompt.hpp"
#include "repl/signals.hpp"
#include "repl/terminal.hpp"
#include "values/platform/memory.hpp"

namespace upstar::repl {
namespace {

enum class Status : std::uint8_t {
  fine = 0,
  check_failed = 1,
  error = 2,
  limit = 3,
  interrupted = 128 + SIGINT,
  pipe_closed = 128 + SIGPIPE,
};

Status status_of(Ending ending) {
  switch (ending) {
    case Ending::finished:
      return Status::fine;
    case Ending::limit:
      return Status::limit;
    case Ending::interrupted:
      return Status::interrupted;
    default:
      return Status::error;
  }
}

// Leaves at once: freeing large tables piece by piece would only keep the user waiting.
[[noreturn]] void leave(Status status, Console& console) {
  console.flush();
  if (console.failure() == EPIPE) {
    status = Status::pipe_closed;
  } else if (console.failure() != 0) {
    console.err(std::string("upstar: error: cannot write the output: ") +
                std::strerror(console.failure()));
    status = Status::error;
  }
  if (status == Status::interrupted) die_of_interrupt();
  std::exit(static_cast<int>(status));
}

Status run_script(const Options& options, Terminal& terminal) {
  Calculator& calculator = terminal.calculator();
  const bool is_file = options.file && *options.file != "-";
  const std::string name = is_file ? *options.file : (options.text ? "-e" : "<stdin>");
  terminal.set_main_script(name);
  const Ending ending = terminal.attend([&] {
    if (is_file) return calculator.run_file(name);
    return options.text ? calculator.run(*options.text, name) : calculator.run_input(name);
  });
  if (is_interrupted()) return Status::interrupted;
  const bool has_failed_check = ending == Ending::finished && calculator.checks().failed > 0;
  return has_failed_check ? Status::check_failed : status_of(ending);
}

Status run(const Options& options, Terminal& terminal) {
  if (!options.mistake.empty()) {
    terminal.show({.kind = Event::Kind::error, .text = options.mistake + "; see `upstar --help`"});
    return Status::error;
  }
  if (!options.answer.empty()) {
    terminal.console().out(options.answer);
    return Status::fine;
  }

  const Stopwatch stopwatch;
  const bool is_terminal = terminal.reader().is_terminal();
  const bool names_script = options.text || options.file;
  const bool wants_prompt = options.stays_at_prompt || (is_terminal && !names_script);
  Status status = Status::fine;
  if (names_script || !wants_prompt) {
    status = run_script(options, terminal);
  } else if (is_terminal) {
    welcome(terminal.console());
  }
  if (wants_prompt) status = status_of(run_prompt(terminal));

  if (options.shows_statistics) {
    terminal.console().err(statistics_table(terminal.calculator().engine(), stopwatch.seconds()));
  }
  return status;
}

}  // namespace
}  // namespace upstar::repl

int main(int count, char** words) {
  using namespace upstar::repl;
  upstar::tune_allocator();
  const Options options = read_options(count, words);
  Terminal terminal(options);
  catch_signals(terminal.calculator());
  leave(run(options, terminal), terminal.console());
}
