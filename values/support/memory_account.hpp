#pragma once

#include <cstddef>

namespace upstar {

// Tells the memory that a guard's runs took from what its host holds. The system reports only the
// whole process's, so what changes during a run is put down to the run, and the rest to the host.
class MemoryAccount {
 public:
  // Times are in seconds. Unless `is_budgeted`, nothing is measured before it is asked for.
  void begin_run(double now, bool is_budgeted, bool counts_whole_process);
  void end_run(double now);

  // Measures what the runs hold.
  std::size_t used();
  // The same, in or out of a run, when what has left the process since the last was theirs.
  std::size_t used_after_freeing();
  // As of the last of those.
  std::size_t host_bytes() const { return host_bytes_; }

 private:
  std::size_t own_bytes_ = 0;
  std::size_t host_bytes_ = 0;
  bool counts_whole_process_ = false;
  bool has_measured_run_ = false;
  double measured_run_began_ = 0;
};

}  // namespace upstar
