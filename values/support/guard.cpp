#include "values/support/guard.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <utility>

#include "values/platform/memory.hpp"
#include "values/support/errors.hpp"
#include "values/support/text.hpp"

namespace upstar {
namespace {

// Less than the time between two rings, so that each makes a tick.
constexpr double least_seconds_between_ticks = 0.008;

// Polls can be nanoseconds or seconds apart. While they are quick, fewer and fewer read the clock.
constexpr double seconds_of_quick_polls = 0.001;
constexpr std::uint32_t most_polls_between_clocks = 128;

// Asking the system costs more than a smaller allocation does, and the next tick will notice it.
constexpr std::uint64_t least_checked_bytes = std::uint64_t{1} << 20U;

double clock_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

bool fits_in(std::size_t limit, std::size_t used, std::uint64_t more) {
  return used <= limit && more <= limit - used;
}

// The use past which memory is short, when `kept` bytes could not be freed.
std::size_t shortage_threshold(std::size_t limit, std::size_t kept) {
  const std::size_t room = limit - std::min(kept, limit);
  return room < limit / 16 ? limit : limit - std::min(limit / 4, room / 2);
}

}  // namespace

Guard::Watch::Watch(Guard& guard, Budget budget, std::function<void(double)> on_tick)
    : guard_(guard),
      budget_(budget),
      on_tick_(std::move(on_tick)),
      outer_(guard.watch_),
      start_(clock_seconds()) {
  if (outer_ == nullptr) {
    guard_.memory_.begin_run(start_, budget.bytes.has_value(), budget.counts_whole_process);
    guard_.last_tick_ = start_;
  }
  if (!guard_.wants_ticks_ && (budget.seconds || budget.bytes || on_tick_)) {
    ticker_.emplace([&guard] { guard.ring(); });
    guard_.wants_ticks_ = true;
  }
  guard_.watch_ = this;
  guard_.ring();
}

Guard::Watch::~Watch() {
  if (outer_ == nullptr) guard_.memory_.end_run(clock_seconds());
  if (ticker_) guard_.wants_ticks_ = false;
  if (has_run_out()) guard_.run_out_ = nullptr;
  guard_.watch_ = outer_;
  guard_.ring();
}

Guard::Allowance::Allowance(Guard& guard, std::uint64_t polls)
    : guard_(guard), is_outermost_(!guard.polls_allowed_) {
  if (is_outermost_) guard_.polls_allowed_ = polls;
  guard_.ring();
}

Guard::Allowance::~Allowance() {
  if (is_outermost_) guard_.polls_allowed_.reset();
}

std::size_t Guard::memory_limit() const {
  std::size_t least = SIZE_MAX;
  bool is_budget_final = false;
  for (const Watch* watch = watch_; watch != nullptr; watch = watch->outer_) {
    least = std::min(least, watch->budget_.bytes.value_or(SIZE_MAX));
    is_budget_final = watch->budget_.bytes && watch->budget_.counts_whole_process;
  }
  // A program's user may ask for more than the machine has, and count on swapping.
  if (is_budget_final) return least;
  const std::size_t machine = machine_bytes();
  return std::min(least, (machine - std::min(memory_.host_bytes(), machine)) / 8 * 7);
}

void Guard::keep_to_memory(std::uint64_t more) const {
  std::size_t used = memory_.used();
  const std::size_t limit = memory_limit();
  if (more <= limit && !fits_in(limit, used, more)) {
    return_free_memory();
    used = memory_.used();
  }
  bytes_kept_ = std::min(bytes_kept_, used);
  if (more <= limit && !fits_in(shortage_threshold(limit, bytes_kept_), used, more)) {
    is_memory_short_ = true;
  }
  if (fits_in(limit, used, more)) return;

  run_out_ = nullptr;
  for (const Watch* watch = watch_; watch != nullptr; watch = watch->outer_) {
    if (watch->budget_.bytes && !fits_in(*watch->budget_.bytes, used, more)) run_out_ = watch;
  }
  if (run_out_ == nullptr) throw OutOfMemory();
  throw OutOfMemory(fmt::format("this needs more than the memory limit of {}{}",
                                size_text(*run_out_->budget_.bytes),
                                run_out_->outer_ == nullptr ? " (--memory)" : ""));
}

void Guard::require_memory(std::uint64_t count, std::uint64_t size) const {
  std::uint64_t bytes = 0;
  // No one object can be larger, whatever the limit is.
  if (__builtin_mul_overflow(count, size, &bytes) || bytes > PTRDIFF_MAX) bytes = UINT64_MAX;
  if (bytes >= least_checked_bytes) keep_to_memory(bytes);
}

bool Guard::can_spare(std::uint64_t bytes) const {
  if (bytes < least_checked_bytes) return true;
  const std::size_t used = memory_.used();
  return fits_in(memory_limit() / 4 * 3, used, bytes);
}

void Guard::after_freeing() {
  return_free_memory();
  bytes_kept_ = memory_.used_after_freeing();
  is_memory_short_ = false;
}

void Guard::interrupt() noexcept {
  is_interrupted_ = true;
  ring();
}

void Guard::interrupt_after(std::uint64_t polls) noexcept {
  polls_until_interrupt_ = polls;
  ring();
}

void Guard::attend(std::uintptr_t position) {
  if (polls_allowed_) {
    if (*polls_allowed_ == 0) throw TooCostly("this detail is past the limit of its effort");
    --*polls_allowed_;
  }
  const bool is_only_counted =
      polls_until_clock_ > 0 ? --polls_until_clock_ > 0 : polls_allowed_.has_value();
  if (!is_only_counted || is_rung_ || position < stack_floor_) look_round(position);
}

// Kept apart, so that a poll that is only counted sets up no frame for all this.
[[gnu::noinline]] void Guard::look_round(std::uintptr_t position) {
  is_rung_ = false;
  stack_floor_ = stack_floor(position);
  const bool is_own_ticker = wants_ticks_ && !Ticker::keep_ticking();
  polls_until_clock_ = is_own_ticker ? polls_between_clocks_ : 0;
  alarm_ = is_own_ticker || polls_allowed_ ? UINTPTR_MAX : stack_floor_;
  if (is_rung_) ring();  // again, as a ring in the meantime has just been overwritten

  if (polls_until_interrupt_ > 0) {
    if (--polls_until_interrupt_ == 0) throw Interrupted();
    ring();
  }
  if (is_interrupted_.exchange(false)) throw Interrupted();
  if (position < stack_floor_) {
    throw LimitReached("this is nested more deeply than the stack limit allows");
  }
  if (!wants_ticks_) return;

  const double now = clock_seconds();
  if (is_own_ticker) {
    const bool are_quick = now - std::exchange(last_clock_, now) < seconds_of_quick_polls;
    polls_between_clocks_ =
        are_quick ? std::min(2 * polls_between_clocks_, most_polls_between_clocks) : 1;
    polls_until_clock_ = polls_between_clocks_;
  }
  keep_to_time(now);
  if (now - last_tick_ >= least_seconds_between_ticks) tick(now);
}

void Guard::keep_to_time(double now) {
  const Watch* late = nullptr;
  for (const Watch* watch = watch_; watch != nullptr; watch = watch->outer_) {
    if (watch->budget_.seconds && now - watch->start_ > *watch->budget_.seconds) late = watch;
  }
  if (late == nullptr) return;
  run_out_ = late;
  throw LimitReached(fmt::format("the time limit of {} s was reached{}", *late->budget_.seconds,
                                 late->outer_ == nullptr ? " (--timeout)" : ""));
}

void Guard::tick(double now) {
  last_tick_ = now;
  keep_to_memory(0);
  for (const Watch* watch = watch_; watch != nullptr; watch = watch->outer_) {
    if (watch->on_tick_) watch->on_tick_(now - watch->start_);
  }
}

}  // namespace upstar
