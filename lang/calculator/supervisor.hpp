#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <memory>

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
  // Given back when the system has no memory left, so that there is room to say so.
  using Reserve = std::array<char, std::size_t{96} << 10U>;
  std::unique_ptr<Reserve> reserve_;
};

}  // namespace upstar
