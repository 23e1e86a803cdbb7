#include "values/platform/memory.hpp"

#include <fcntl.h>
#include <malloc.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <fstream>
#include <string>

#include "values/platform/linux/caps.hpp"
#include "values/platform/linux/stacks.hpp"

namespace upstar {
namespace {

std::size_t page_bytes() { return static_cast<std::size_t>(sysconf(_SC_PAGESIZE)); }

// Second best, as it also counts the parent process up to the moment it started this one.
std::size_t peak_by_usage() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<std::size_t>(usage.ru_maxrss) * 1024;
}

}  // namespace

// This allocates nothing, as it is asked most urgently when there is nothing left.
std::size_t resident_bytes() {
  std::array<char, 64> text{};  // mapped pages, resident pages, and more
  const int file = open("/proc/self/statm", O_RDONLY | O_CLOEXEC);
  if (file < 0) return peak_by_usage();
  const char* const start = text.data();
  const char* const end = start + std::max<ssize_t>(read(file, text.data(), text.size()), 0);
  close(file);
  const char* const space = std::find(start, end, ' ');
  std::size_t pages = 0;
  if (space == end || std::from_chars(space + 1, end, pages).ec != std::errc{})
    return peak_by_usage();
  return pages * page_bytes();
}

std::size_t peak_resident_bytes() {
  std::ifstream status("/proc/self/status");
  std::size_t kilobytes = 0;
  for (std::string word; status >> word;) {
    if (word == "VmHWM:" && status >> kilobytes) return kilobytes * 1024;
  }
  return peak_by_usage();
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
