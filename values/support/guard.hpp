#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

namespace upstar {

struct Budget {
  std::optional<double> seconds{};
  std::optional<std::size_t> bytes{};  // of the whole process's resident memory
};

// The one place that watches for interrupts, time, memory and the end of the stack.
// Create it on the thread that computes.
class Guard {
 public:
  // Holds the guard to a budget for as long as it lives. The clock starts with it.
  class Watch {
   public:
    // `on_tick` is called from poll(), many times a second, with the seconds so far.
    Watch(Guard& guard, Budget budget, std::function<void(double)> on_tick = {});
    Watch(const Watch&) = delete;
    Watch& operator=(const Watch&) = delete;
    ~Watch();

   private:
    friend class Guard;
    struct State;
    Guard& guard_;
    std::unique_ptr<State> state_;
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

  Guard();

  // Every loop and every recursion that input can make long calls this. It costs one comparison,
  // and throws Interrupted or LimitReached.
  void poll() {
    const auto frame = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    if (frame < alarm_.load(std::memory_order_relaxed)) [[unlikely]] {
      attend(frame);
    }
  }

  // Call before a large allocation: throws OutOfMemory unless `count` items of `size` bytes fit.
  void require_memory(std::size_t count, std::size_t size = 1) const;

  // Whether a cache may take `bytes` more and still leave room for what cannot be forgotten.
  bool can_spare(std::size_t bytes) const;

  // Makes the next poll() throw Interrupted. Safe in a signal handler and from any thread.
  void interrupt() noexcept;
  void cancel_interrupt() noexcept { is_interrupted_ = false; }

  // For tests: interrupts at exactly the nth poll from now.
  void interrupt_after(std::uint64_t polls) noexcept;

 private:
  void attend(std::uintptr_t frame);
  std::size_t memory_limit() const;
  void ring() noexcept {
    is_rung_ = true;
    alarm_ = UINTPTR_MAX;
  }

  std::uintptr_t stack_floor_;
  // poll() stops when the stack is below this: the floor, or the top of memory to get attention.
  std::atomic<std::uintptr_t> alarm_;
  std::atomic<bool> is_rung_{false};
  std::atomic<bool> is_interrupted_{false};
  std::optional<std::uint64_t> polls_allowed_;  // while these are counted, the alarm stays on
  std::uint64_t polls_until_interrupt_ = 0;
  Watch* watch_ = nullptr;
};

}  // namespace upstar
