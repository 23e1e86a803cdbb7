#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>

#include "values/platform/stack.hpp"
#include "values/platform/ticker.hpp"
#include "values/support/memory_account.hpp"

namespace upstar {

struct Budget {
  std::optional<double> seconds{};
  std::optional<std::size_t> bytes{};  // that this guard's runs hold, the earlier ones too
  bool counts_whole_process = false;   // for a program that has no host to share it with
};

// The one place that watches for interrupts, time, memory and the end of the stack.
// Any thread may use it, one at a time: each run holds a Watch.
class Guard {
 public:
  // Binds the guard to the caller's stack, and holds it to a budget, for as long as it lives. The
  // clock starts with it. Inside another, both budgets hold.
  class Watch {
   public:
    // `on_tick` is called from poll(), many times a second, with the seconds so far.
    Watch(Guard& guard, Budget budget, std::function<void(double)> on_tick = {});
    Watch(const Watch&) = delete;
    Watch& operator=(const Watch&) = delete;
    ~Watch();

    // Whether the last limit of time or memory that was thrown was this one's. When several are
    // passed at once, it is the outermost's.
    bool has_run_out() const { return guard_.run_out_ == this; }

   private:
    friend class Guard;
    Guard& guard_;
    Budget budget_;
    std::function<void(double)> on_tick_;
    Watch* outer_;
    double start_;
    std::optional<Ticker> ticker_;  // only one of a guard's watches has it
  };

  // For an optional detail: while it lives, poll() throws TooCostly after so many calls. Unlike a
  // time, that ends the same way on every machine. Inside another, it changes nothing.
  class Allowance {
   public:
    static constexpr std::uint64_t a_second_or_so = 12'000'000;

    explicit Allowance(Guard& guard, std::uint64_t polls = a_second_or_so);
    Allowance(const Allowance&) = delete;
    Allowance& operator=(const Allowance&) = delete;
    ~Allowance();

   private:
    Guard& guard_;
    bool is_outermost_;
  };

  // Every loop and every recursion that input can make long calls this. It costs one comparison,
  // and throws Interrupted or LimitReached.
  void poll() {
    const std::uintptr_t position = stack_position();
    if (position < alarm_.load(std::memory_order_relaxed)) [[unlikely]] {
      attend(position);
    }
  }

  // Call before a large allocation: throws OutOfMemory unless `count` items of `size` bytes fit.
  // If they do, their size fits a size_t.
  void require_memory(std::uint64_t count, std::uint64_t size = 1) const;

  // Whether a cache may take `bytes` more and still leave room for what cannot be forgotten.
  bool can_spare(std::uint64_t bytes) const;

  // Whether use has passed three quarters of the limit, so that it is time to drop what can be
  // worked out again, and then to call after_freeing().
  bool is_memory_short() const { return is_memory_short_; }
  // Gives what was freed back to the system. If much is still held, memory will not be short again
  // until half of the room that is left has gone, so that freeing never takes over from working.
  void after_freeing();

  // Makes the next poll() throw Interrupted. Safe in a signal handler and from any thread.
  void interrupt() noexcept;
  void cancel_interrupt() noexcept { is_interrupted_ = false; }

  // For tests: interrupts at exactly the nth poll from now.
  void interrupt_after(std::uint64_t polls) noexcept;

 private:
  void attend(std::uintptr_t position);
  void look_round(std::uintptr_t position);
  void keep_to_time(double now);
  void tick(double now);
  std::size_t memory_limit() const;
  void keep_to_memory(std::uint64_t more) const;
  void ring() noexcept {
    is_rung_ = true;
    alarm_ = UINTPTR_MAX;
  }

  // poll() stops when the stack is below this: the floor, or the top of memory to get attention.
  // While polls are counted it stays at the top.
  std::atomic<std::uintptr_t> alarm_{UINTPTR_MAX};
  std::uintptr_t stack_floor_ = 0;
  std::atomic<bool> is_rung_{true};
  std::atomic<bool> is_interrupted_{false};
  std::optional<std::uint64_t> polls_allowed_;
  std::uint64_t polls_until_interrupt_ = 0;

  Watch* watch_ = nullptr;  // the innermost
  mutable const Watch* run_out_ = nullptr;
  bool wants_ticks_ = false;
  double last_tick_ = 0;
  // Where no thread can ring, the clock is read after so many polls. Otherwise this is 0.
  std::uint32_t polls_until_clock_ = 0;
  std::uint32_t polls_between_clocks_ = 1;
  double last_clock_ = 0;

  mutable MemoryAccount memory_;
  mutable bool is_memory_short_ = false;
  mutable std::size_t bytes_kept_ = 0;  // the least in use since after_freeing()
};

}  // namespace upstar
