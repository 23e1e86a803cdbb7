#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <string_view>

#include "lang/session.hpp"
#include "repl/options.hpp"
#include "repl/output/reporter.hpp"

namespace upstar::repl {

class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

// A session as the executable runs it: within its budget, open to Ctrl-C, and showing its progress.
class Calculator {
 public:
  Calculator(const Options& options, Reporter& reporter);
  Calculator(const Calculator&) = delete;
  Calculator& operator=(const Calculator&) = delete;
  ~Calculator();

  // Turns a Failure that `work` throws into a message and an ending.
  Ending report_failures(const std::function<Ending()>& work);

  // The same, holding it to the budget.
  Ending supervise(const std::function<Ending()>& work);

  // The same for a whole script, which ends with the count of its checks.
  Ending supervise_script(const std::function<Ending()>& work);

  // Call before waiting for the user, and often while waiting: that is not work to show progress
  // of.
  void rest();

  Engine& engine() { return engine_; }
  Session& session() { return session_; }
  Reporter& reporter() { return reporter_; }
  Console& console() { return reporter_.console(); }

 private:
  void tick();
  void require_output();

  Budget budget_;
  Reporter& reporter_;
  Engine engine_;
  Session session_;

  // Of the work since the last rest.
  Stopwatch working_;
  std::uint64_t positions_before_ = 0;
  double next_progress_seconds_ = 0;
};

}  // namespace upstar::repl
