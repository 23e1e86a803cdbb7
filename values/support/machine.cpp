#include "values/support/machine.hpp"

#include <fmt/format.h>
#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <exception>
#include <fstream>

#include "values/support/errors.hpp"

namespace upstar {
namespace {

std::size_t page_bytes() { return static_cast<std::size_t>(sysconf(_SC_PAGESIZE)); }

// What `ulimit` lets this process map.
std::size_t mappable_bytes() {
  std::size_t least = SIZE_MAX;
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    rlimit limit{};
    if (getrlimit(resource, &limit) == 0) least = std::min<std::size_t>(least, limit.rlim_cur);
  }
  return least;
}

std::size_t container_bytes() {
  std::size_t bytes = 0;
  return std::ifstream("/sys/fs/cgroup/memory.max") >> bytes ? bytes : SIZE_MAX;
}

struct Job {
  const std::function<void()>& work;
  sigset_t blocked_signals{};
  std::exception_ptr failure{};
};

void* run_job(void* argument) {
  Job& job = *static_cast<Job*>(argument);
  pthread_sigmask(SIG_SETMASK, &job.blocked_signals, nullptr);
  try {
    job.work();
  } catch (...) {
    job.failure = std::current_exception();
  }
  return nullptr;
}

bool run_job_on_thread(Job& job, std::size_t stack_bytes) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, stack_bytes);
  pthread_t thread{};
  const bool has_started = pthread_create(&thread, &attributes, run_job, &job) == 0;
  pthread_attr_destroy(&attributes);
  if (has_started) pthread_join(thread, nullptr);
  return has_started;
}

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
  const std::size_t physical = static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) * page_bytes();
  return std::min({physical, container_bytes(), mappable_bytes()});
}

bool is_memory_capped() { return mappable_bytes() != SIZE_MAX; }

std::string size_text(std::size_t bytes) {
  auto amount = static_cast<double>(bytes) / 1024;
  const char* unit = "KMGT";
  for (; amount >= 1024 && unit[1] != '\0'; ++unit) amount /= 1024;
  return fmt::format("{:.{}g}{}", amount, amount >= 999 ? 4 : 3, *unit);
}

std::uintptr_t stack_end() {
  pthread_attr_t attributes;
  if (pthread_getattr_np(pthread_self(), &attributes) != 0) return 0;
  void* end = nullptr;
  std::size_t bytes = 0;
  pthread_attr_getstack(&attributes, &end, &bytes);
  pthread_attr_destroy(&attributes);
  return reinterpret_cast<std::uintptr_t>(end);
}

SignalsBlocked::SignalsBlocked() {
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &before_);
}

SignalsBlocked::~SignalsBlocked() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

void run_on_large_stack(const std::function<void()>& work) {
  // Only the part that is used takes up memory.
  constexpr std::size_t most = std::size_t{1} << 30U;
  constexpr std::size_t least = std::size_t{8} << 20U;
  const SignalsBlocked blocked;
  Job job{.work = work, .blocked_signals = blocked.before()};
  for (std::size_t bytes = std::min(most, mappable_bytes() / 4); !run_job_on_thread(job, bytes);) {
    bytes /= 2;
    if (bytes < least) throw OutOfMemory("the system's memory limit leaves no room to start");
  }
  if (job.failure) std::rethrow_exception(job.failure);
}

}  // namespace upstar
