#include "values/platform/stack.hpp"

#include <pthread.h>
#include <sys/mman.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <exception>
#include <memory>
#include <utility>

#include "values/platform/linux/caps.hpp"
#include "values/platform/linux/stacks.hpp"
#include "values/platform/own_stack.hpp"

namespace upstar {
namespace {

constexpr std::size_t megabyte = std::size_t{1} << 20U;

// Only the part that is used takes up memory, but all of it takes up addresses.
constexpr std::size_t most_stack_bytes = std::min(1024 * megabyte, SIZE_MAX / 16 + 1);
constexpr std::size_t least_stack_bytes = 8 * megabyte;

// Room for whatever runs between two polls, and for throwing.
constexpr std::size_t stack_margin = megabyte / 2;

// A multiple of every size of page.
constexpr std::size_t stack_grain = std::size_t{64} << 10U;

// So much of a large stack stays in memory between runs.
constexpr std::size_t kept_stack_bytes = megabyte;

std::atomic<std::size_t> large_stack_count = 0;

class LargeStack {
 public:
  // Null if the system has no room.
  static std::unique_ptr<LargeStack> make() {
    // Under `ulimit`, all the threads' stacks together leave at least half for the rest.
    const std::size_t share = mappable_bytes() / 4 >> std::min<std::size_t>(large_stack_count, 16);
    auto stack = std::make_unique<LargeStack>();
    for (std::size_t bytes = std::min(most_stack_bytes, share); bytes >= least_stack_bytes;
         bytes /= 2) {
      if (stack->map(bytes / stack_grain * stack_grain)) return stack;
    }
    return nullptr;
  }

  LargeStack() { ++large_stack_count; }
  LargeStack(const LargeStack&) = delete;
  LargeStack& operator=(const LargeStack&) = delete;
  ~LargeStack() {
    --large_stack_count;
    if (bounds_.bytes > 0) munmap(bounds_.bottom, bounds_.bytes);
  }

  StackBounds bounds() const { return bounds_; }

  // Gives back what lies well below both `position` and the part that is kept.
  void trim(std::uintptr_t position) const {
    const std::size_t unused =
        std::min(height_of(position), bounds_.bytes - kept_stack_bytes + stack_grain) / stack_grain;
    if (unused > 1) madvise(bounds_.bottom, (unused - 1) * stack_grain, MADV_DONTNEED);
  }

  // The same, but without a system call unless a run has been down there and has come back.
  void trim_after_deep_run(std::uintptr_t position) const {
    const bool is_back = height_of(position) > bounds_.bytes - kept_stack_bytes + stack_grain;
    if (is_back && has_footprints()) trim(position);
  }

 private:
  bool map(std::size_t bytes) {
    void* const start = mmap(nullptr, bytes, PROT_READ | PROT_WRITE,
                             MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
    if (start == MAP_FAILED) return false;
    mprotect(start, stack_grain, PROT_NONE);
    madvise(start, bytes, MADV_NOHUGEPAGE);
    bounds_ = {static_cast<char*>(start), bytes};
    return true;
  }

  std::size_t height_of(std::uintptr_t position) const {
    if (!bounds_.holds(position)) return bounds_.bytes;
    return position - reinterpret_cast<std::uintptr_t>(bounds_.bottom);
  }

  // A recursion that goes past the part that is kept leaves return addresses just below it.
  [[gnu::no_sanitize_address]] bool has_footprints() const {
    constexpr std::size_t words = 512;
    const auto* below = reinterpret_cast<const std::uint64_t*>(bounds_.top() - kept_stack_bytes);
    below -= words;
    std::uint64_t marks = 0;
#pragma GCC unroll 8
    for (std::size_t index = 0; index < words; ++index) marks |= below[index];
    return marks != 0;
  }

  StackBounds bounds_;
};

// Stacks wait here between runs, for any thread. Unlike a lock, this is sound after a fork(), and
// unlike a thread's own variable it is not unmapped under an exit() that is called on it.
std::array<std::atomic<LargeStack*>, 64> spare_stacks{};

thread_local const LargeStack* stack_in_use = nullptr;

std::unique_ptr<LargeStack> borrow_stack() {
  for (auto& spare : spare_stacks) {
    if (spare.load(std::memory_order_relaxed) == nullptr) continue;
    if (LargeStack* stack = spare.exchange(nullptr)) return std::unique_ptr<LargeStack>(stack);
  }
  return LargeStack::make();
}

void keep_as_spare(std::unique_ptr<LargeStack> stack) {
  for (auto& spare : spare_stacks) {
    stack.reset(spare.exchange(stack.release()));
    if (stack == nullptr) return;
  }
}

StackBounds stack_of_thread() {
  pthread_attr_t attributes;
  if (pthread_getattr_np(pthread_self(), &attributes) != 0) return {};
  void* bottom = nullptr;
  std::size_t bytes = 0;
  pthread_attr_getstack(&attributes, &bottom, &bytes);
  pthread_attr_destroy(&attributes);
  return {static_cast<char*>(bottom), bytes};
}

struct Job {
  const std::function<void()>& work;
  std::exception_ptr failure{};
};

void run_job(void* argument) {
  Job& job = *static_cast<Job*>(argument);
  try {
    job.work();
  } catch (...) {
    job.failure = std::current_exception();
  }
}

bool is_on_large_stack(std::uintptr_t position) {
  return stack_in_use != nullptr && stack_in_use->bounds().holds(position);
}

}  // namespace

StackBounds stack_at(std::uintptr_t position) {
  if (is_on_large_stack(position)) return stack_in_use->bounds();
  static thread_local const StackBounds own = stack_of_thread();
  return own.holds(position) ? own : StackBounds{};
}

std::uintptr_t stack_floor(std::uintptr_t position) {
  const StackBounds stack = stack_at(position);
  return reinterpret_cast<std::uintptr_t>(stack.bottom) + std::min(stack_margin, stack.bytes / 4);
}

void return_unused_stack() {
  if (is_on_large_stack(stack_position())) stack_in_use->trim(stack_position());
}

void run_on_large_stack(const std::function<void()>& work) {
  Job job{work};
  if (is_on_large_stack(stack_position())) {
    run_job(&job);
    stack_in_use->trim_after_deep_run(stack_position());
  } else if (std::unique_ptr<LargeStack> stack = borrow_stack()) {
    const LargeStack* const before = std::exchange(stack_in_use, stack.get());
    call_on_stack(stack->bounds(), run_job, &job);
    stack_in_use = before;
    stack->trim_after_deep_run(stack_position());
    keep_as_spare(std::move(stack));
  } else {
    run_job(&job);
  }
  if (job.failure) std::rethrow_exception(job.failure);
}

void run_on_own_stack(const std::function<void()>& work) {
  if (!is_on_large_stack(stack_position())) return work();
  const std::uintptr_t top = point_of_departure();
  StackBounds unused = stack_at(top);
  // The run began in a coroutine, whose stack has no known end.
  if (unused.bytes == 0) return work();
  unused.bytes = top - reinterpret_cast<std::uintptr_t>(unused.bottom);
  Job job{work};
  call_on_stack(unused, run_job, &job);
  if (job.failure) std::rethrow_exception(job.failure);
}

}  // namespace upstar
