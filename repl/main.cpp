#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>

#include "repl/calculator.hpp"
#include "repl/input/line_editor.hpp"
#include "repl/input/standard_input.hpp"
#include "repl/output/statistics.hpp"
#include "repl/play/play.hpp"
#include "repl/prompt/prompt.hpp"
#include "values/support/errors.hpp"
#include "values/support/machine.hpp"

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
  std::exit(static_cast<int>(status));
}

Status run_script(const Options& options, Calculator& calculator, StandardInput& input) {
  Session& session = calculator.session();
  const bool is_file = options.file && *options.file != "-";
  const std::string name = is_file ? *options.file : (options.text ? "-e" : "<stdin>");
  calculator.reporter().set_main_script(name);
  const Ending ending = calculator.supervise_script([&] {
    if (is_file) return session.run_file(name);
    return session.run(options.text ? *options.text : input.read_all(), name);
  });
  const bool has_failed_check = ending == Ending::finished && session.checks().failed > 0;
  return has_failed_check ? Status::check_failed : status_of(ending);
}

[[noreturn]] void run(const Options& options, Reporter& reporter) {
  const Stopwatch stopwatch;
  Calculator calculator(options, reporter);
  StandardInput input(calculator);
  LineEditor editor(calculator);
  const bool is_terminal = isatty(STDIN_FILENO) != 0;
  LineReader& reader = is_terminal ? static_cast<LineReader&>(editor) : input;
  calculator.session().add_builtin(play_topic, play_record,
                                   [&](Call& call) { return play(call, reader); });

  const bool names_script = options.text || options.file;
  const bool wants_prompt = options.stays_at_prompt || (is_terminal && !names_script);
  Status status = Status::fine;
  if (names_script || !wants_prompt) {
    status = run_script(options, calculator, input);
  } else if (is_terminal) {
    welcome(calculator);
  }
  if (wants_prompt) status = status_of(run_prompt(calculator, reader));

  if (options.shows_statistics) {
    reporter.console().err(statistics_table(calculator.engine(), stopwatch.seconds()));
  }
  leave(status, reporter.console());
}

void prepare_process() {
  // These would kill the process in silence. Ignored, they are failed writes that can be reported.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  tune_allocator();
}

}  // namespace
}  // namespace upstar::repl

int main(int count, char** words) {
  using namespace upstar;
  using namespace upstar::repl;
  prepare_process();
  const Options options = read_options(count, words);
  Reporter reporter(options);
  if (!options.mistake.empty()) {
    reporter.report(Event::Kind::error, options.mistake + "; see `upstar --help`");
    leave(Status::error, reporter.console());
  }
  if (!options.answer.empty()) {
    reporter.console().out(options.answer);
    leave(Status::fine, reporter.console());
  }
  try {
    run_on_large_stack([&] { run(options, reporter); });
  } catch (const LimitReached& failure) {
    reporter.report(Event::Kind::limit, failure.what());
    leave(Status::limit, reporter.console());
  }
}
