#include "values/platform/memory.hpp"

#include <malloc.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <string>

#include "values/platform/linux/caps.hpp"
#include "values/platform/linux/stacks.hpp"

namespace upstar {
namespace {

std::size_t page_bytes() { return static_cast<std::size_t>(sysconf(_SC_PAGESIZE)); }

}  // namespace

std::size_t resident_bytes() {
  std::size_t mapped_pages = 0;
  std::size_t resident_pages = 0;
  if (std::ifstream("/proc/self/statm") >> mapped_pages >> resident_pages) {
    return resident_pages * page_bytes();
  }
  return peak_resident_bytes();
}

std::size_t peak_resident_bytes() {
  std::ifstream status("/proc/self/status");
  std::size_t kilobytes = 0;
  for (std::string word; status >> word;) {
    if (word == "VmHWM:" && status >> kilobytes) return kilobytes * 1024;
  }
  // Second best, as it also counts the parent process up to the moment it started this one.
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<std::size_t>(usage.ru_maxrss) * 1024;
}

std::size_t machine_bytes() {
  static const std::uint64_t allotted = std::min(
      static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * page_bytes(), control_group_bytes());
  return static_cast<std::size_t>(std::min<std::uint64_t>(allotted, mappable_bytes()));
}

bool is_memory_capped() {
  constexpr bool has_few_addresses = sizeof(void*) < sizeof(std::uint64_t);
  return mappable_bytes() != SIZE_MAX || has_few_addresses;
}

void return_free_memory() {
  return_unused_stack();
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

void tune_allocator() {
#ifdef __GLIBC__
  // The heap grows by fewer system calls.
  mallopt(M_TOP_PAD, 4 << 20);
#endif
}

}  // namespace upstar
