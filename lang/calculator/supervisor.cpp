#include "lang/calculator/supervisor.hpp"

#include <new>
#include <stdexcept>

#include "lang/runtime/scoped.hpp"
#include "values/platform/stack.hpp"

namespace upstar {

Ending Supervisor::perform(const std::function<void()>& work) {
  Ending ending = Ending::finished;
  if (is_working_) {
    work();
    return ending;
  }
  workspace_.interpreter().start_run();
  if (reserve_ == nullptr) reserve_.reset(new (std::nothrow) Reserve);
  // The outer report is for a stack or a watch that the system refuses.
  report_failure_of([&] { watch([&] { report_failure_of(work, ending); }); }, ending);
  return ending;
}

bool Supervisor::attempt(const std::function<void()>& work) {
  const Scoped<std::optional<double>> untimed(workspace_.interpreter().options().budget.seconds,
                                              {});
  try {
    is_working_ ? work() : watch(work);
    return true;
  } catch (const Interrupted&) {
    workspace_.interpreter().guard().interrupt();
    return false;
  } catch (const Failure&) {
    return false;
  } catch (const std::bad_alloc&) {
    return false;
  }
}

void Supervisor::watch(const std::function<void()>& work) {
  Interpreter& interpreter = workspace_.interpreter();
  const SearchStatistics& statistics = interpreter.engine().statistics();
  const std::uint64_t positions_before = statistics.positions;
  const auto tick = [&](double seconds) {
    interpreter.tick({seconds, statistics.positions - positions_before});
  };
  const Scoped working(is_working_, true);
  run_on_large_stack([&] {
    const Guard::Watch watch(interpreter.guard(), interpreter.options().budget, std::ref(tick));
    work();
  });
}

void Supervisor::report_failure_of(const std::function<void()>& work, Ending& ending) {
  constexpr std::string_view no_memory = "out of memory: the system's limit on memory was reached";
  const auto report = [&](Event::Kind kind, Ending how, std::string_view text) {
    ending = how;
    workspace_.report(workspace_.interpreter().failure(kind, text));
  };
  const auto report_no_memory = [&](std::string_view text) {
    reserve_.reset();
    report(Event::Kind::limit, Ending::limit, text);
  };
  try {
    work();
    return;
  } catch (const Interrupted& failure) {
    return report(Event::Kind::interrupt, Ending::interrupted, failure.what());
  } catch (const OutOfMemory& failure) {
    report_no_memory(failure.what());
  } catch (const LimitReached& failure) {
    return report(Event::Kind::limit, Ending::limit, failure.what());
  } catch (const Failure& failure) {
    return report(Event::Kind::error, Ending::error, failure.what());
  } catch (const std::bad_alloc&) {
    report_no_memory(no_memory);
  } catch (const std::length_error&) {
    report_no_memory(no_memory);
  }
  try {
    workspace_.forget();
  } catch (const std::bad_alloc&) {  // NOLINT(bugprone-empty-catch): tidying needs room too
  } catch (const OutOfMemory&) {     // NOLINT(bugprone-empty-catch)
  }
}

}  // namespace upstar
