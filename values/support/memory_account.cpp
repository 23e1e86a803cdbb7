#include "values/support/memory_account.hpp"

#include <algorithm>

#include "values/platform/memory.hpp"

namespace upstar {
namespace {

// Measuring takes microseconds, so most runs in a series of very short ones go unmeasured.
constexpr double least_measured_seconds = 0.001;

}  // namespace

void MemoryAccount::begin_run(double now, bool is_budgeted, bool counts_whole_process) {
  counts_whole_process_ = counts_whole_process;
  has_measured_run_ = false;
  if (is_budgeted && !counts_whole_process && now - measured_run_began_ > least_measured_seconds) {
    measured_run_began_ = now;
    used();
  }
}

void MemoryAccount::end_run(double now) {
  if (has_measured_run_ && now - measured_run_began_ > least_measured_seconds) used();
}

std::size_t MemoryAccount::used() {
  const std::size_t resident = resident_bytes();
  if (counts_whole_process_) {
    own_bytes_ = resident;
  } else if (has_measured_run_) {
    own_bytes_ = resident - std::min(host_bytes_, resident);
  } else {
    own_bytes_ = std::min(own_bytes_, resident);
  }
  host_bytes_ = resident - own_bytes_;
  has_measured_run_ = true;
  return own_bytes_;
}

std::size_t MemoryAccount::used_after_freeing() {
  const std::size_t resident = resident_bytes();
  own_bytes_ = std::min(own_bytes_, resident - std::min(host_bytes_, resident));
  has_measured_run_ = false;
  return used();
}

}  // namespace upstar
