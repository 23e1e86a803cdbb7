#pragma once

#include <functional>

#include "lang/calculator/calculator.hpp"
#include "lang/calculator/workspace.hpp"

namespace upstar {

// The one place that gives work its stack and its budget, and turns its failure into an event.
class Supervisor {
 public:
  explicit Supervisor(Workspace& workspace) : workspace_(workspace) {}

  Ending perform(const std::function<void()>& work);
  // With no event and no limit on time: false if it fails. An interrupt is left for the next call
  // to report.
  bool attempt(const std::function<void()>& work);

 private:
  void watch(const std::function<void()>& work);
  void report_failure_of(const std::function<void()>& work, Ending& ending);

  Workspace& workspace_;
  bool is_working_ = false;
};

}  // namespace upstar
