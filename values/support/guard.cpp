#include "values/support/guard.hpp"

#include <fmt/format.h>

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

#include "values/support/errors.hpp"
#include "values/support/hash.hpp"
#include "values/support/machine.hpp"

namespace upstar {
namespace {

using Clock = std::chrono::steady_clock;

constexpr auto tick_interval = std::chrono::milliseconds(10);

// Room for whatever runs between two polls, and for throwing.
constexpr std::uintptr_t stack_margin = std::uintptr_t{512} << 10U;

// Asking the system costs more than a smaller allocation does, and the next tick will notice it.
constexpr std::size_t least_checked_bytes = std::size_t{1} << 20U;

[[noreturn]] void refuse_memory(std::size_t limit) {
  throw OutOfMemory(
      fmt::format("this needs more than the memory limit of {} (--memory)", size_text(limit)));
}

}  // namespace

struct Guard::Watch::State {
  Budget budget;
  std::function<void(double)> on_tick;
  Watch* outer;
  Clock::time_point start = Clock::now();
  std::mutex mutex{};
  std::condition_variable wake{};
  bool is_over = false;
  std::thread ticker{};
};

Guard::Watch::Watch(Guard& guard, Budget budget, std::function<void(double)> on_tick)
    : guard_(guard), state_(new State{budget, std::move(on_tick), guard.watch_}) {
  const SignalsBlocked blocked;
  state_->ticker = std::thread([this] {
    std::unique_lock lock(state_->mutex);
    while (!state_->wake.wait_for(lock, tick_interval, [this] { return state_->is_over; })) {
      guard_.ring();
    }
  });
  guard_.watch_ = this;
}

Guard::Watch::~Watch() {
  guard_.watch_ = state_->outer;
  {
    const std::scoped_lock lock(state_->mutex);
    state_->is_over = true;
  }
  state_->wake.notify_one();
  state_->ticker.join();
}

Guard::Allowance::Allowance(Guard& guard, std::uint64_t polls)
    : guard_(guard), is_outermost_(!guard.polls_allowed_) {
  if (is_outermost_) guard_.polls_allowed_ = polls;
  guard_.ring();
}

Guard::Allowance::~Allowance() {
  if (is_outermost_) guard_.polls_allowed_.reset();
}

Guard::Guard() : stack_floor_(stack_end() + stack_margin), alarm_(stack_floor_) {}

std::size_t Guard::memory_limit() const {
  const bool is_budgeted = watch_ != nullptr && watch_->state_->budget.bytes;
  return is_budgeted ? *watch_->state_->budget.bytes : machine_bytes();
}

void Guard::require_memory(std::size_t count, std::size_t size) const {
  const Word128 bytes = Word128{count} * size;
  if (bytes < least_checked_bytes) return;
  const std::size_t limit = memory_limit();
  if (bytes + resident_bytes() > limit) refuse_memory(limit);
}

bool Guard::can_spare(std::size_t bytes) const {
  return bytes < least_checked_bytes || bytes + resident_bytes() <= memory_limit() / 4 * 3;
}

void Guard::interrupt() noexcept {
  is_interrupted_ = true;
  ring();
}

void Guard::interrupt_after(std::uint64_t polls) noexcept {
  polls_until_interrupt_ = polls;
  ring();
}

void Guard::attend(std::uintptr_t frame) {
  if (polls_allowed_) {
    if (*polls_allowed_ == 0) throw TooCostly("this detail is past the limit of its effort");
    --*polls_allowed_;
    if (!is_rung_ && frame >= stack_floor_) return;
  } else {
    alarm_ = stack_floor_;
  }
  is_rung_ = false;
  if (polls_until_interrupt_ > 0) {
    if (--polls_until_interrupt_ == 0) throw Interrupted();
    ring();
  }
  if (is_interrupted_.exchange(false)) throw Interrupted();
  if (frame < stack_floor_)
    throw LimitReached("this is nested more deeply than the stack limit allows");
  if (watch_ == nullptr) return;

  const Watch::State& watch = *watch_->state_;
  const double seconds = std::chrono::duration<double>(Clock::now() - watch.start).count();
  if (watch.budget.seconds && seconds > *watch.budget.seconds) {
    throw LimitReached(
        fmt::format("the time limit of {} s was reached (--timeout)", *watch.budget.seconds));
  }
  if (watch.budget.bytes && resident_bytes() > *watch.budget.bytes) {
    refuse_memory(*watch.budget.bytes);
  }
  if (watch.on_tick) watch.on_tick(seconds);
}

}  // namespace upstar
