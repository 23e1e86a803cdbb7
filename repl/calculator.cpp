#include "repl/calculator.hpp"

#include <atomic>
#include <csignal>
#include <new>

#include "repl/output/statistics.hpp"
#include "values/platform/memory.hpp"
#include "values/support/errors.hpp"

namespace upstar::repl {
namespace {

constexpr double seconds_before_progress = 1;
constexpr double seconds_between_progress = 0.1;

std::atomic<Guard*> guard_to_interrupt = nullptr;

void interrupt_the_guard(int /*signal*/) {
  if (Guard* guard = guard_to_interrupt) guard->interrupt();
}

}  // namespace

Calculator::Calculator(const Options& options, Reporter& reporter)
    : budget_(options.budget),
      reporter_(reporter),
      session_(engine_,
               [this](const Event& event) {
                 reporter_.report(event);
                 if (event.kind < Event::Kind::error) require_output();
               },
               {.notation = options.notation,
                .arguments = options.arguments,
                .has_colour = reporter.has_colour(),
                .is_read_by_program = options.is_json}) {
  guard_to_interrupt = &engine_.guard();
  // Without SA_RESTART, Ctrl-C also ends a read or a write that is waiting.
  struct sigaction action{};
  action.sa_handler = interrupt_the_guard;
  sigaction(SIGINT, &action, nullptr);
}

Calculator::~Calculator() { guard_to_interrupt = nullptr; }

Ending Calculator::supervise(const std::function<Ending()>& work) {
  rest();
  const Ending ending = report_failures([&] {
    const Guard::Watch watch(engine_.guard(), budget_, [this](double /*seconds*/) { tick(); });
    return work();
  });
  if (ending == Ending::limit) return_free_memory();
  return ending;
}

Ending Calculator::report_failures(const std::function<Ending()>& work) {
  try {
    return work();
  } catch (const Interrupted& failure) {
    reporter_.report(Event::Kind::interrupt, failure.what());
    return Ending::interrupted;
  } catch (const LimitReached& failure) {
    reporter_.report(Event::Kind::limit, failure.what());
    return Ending::limit;
  } catch (const std::bad_alloc&) {
    reporter_.report(Event::Kind::limit, "the system's limit on memory was reached");
    return Ending::limit;
  } catch (const Failure& failure) {
    reporter_.report(Event::Kind::error, failure.what());
    return Ending::error;
  }
}

Ending Calculator::supervise_script(const std::function<Ending()>& work) {
  const CheckCounts before = session_.checks();
  const Ending ending = supervise(work);
  const CheckCounts after = session_.checks();
  const CheckCounts checks{after.held - before.held, after.failed - before.failed};
  console().flush();
  if (checks.held + checks.failed > 0 && console().failure() == 0) {
    const std::string_view colour = checks.failed == 0 ? style::good : style::bad;
    console().err(console().err_paint()(colour, check_count(checks)));
  }
  return ending;
}

void Calculator::rest() {
  console().flush();
  working_ = {};
  positions_before_ = engine_.statistics().positions;
  next_progress_seconds_ = seconds_before_progress;
}

void Calculator::tick() {
  if (console().has_waiting_output()) console().flush();
  require_output();
  const double seconds = working_.seconds();
  if (seconds < next_progress_seconds_) return;
  next_progress_seconds_ = seconds + seconds_between_progress;
  console().show_status(progress_line(engine_.statistics().positions - positions_before_, seconds));
}

void Calculator::require_output() {
  if (console().failure() != 0) throw Error("the output cannot be written");
}

}  // namespace upstar::repl
