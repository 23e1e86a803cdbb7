#include "values/platform/ticker.hpp"

#include <pthread.h>

#include <chrono>
#include <csignal>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace upstar {
namespace {

constexpr auto tick_interval = std::chrono::milliseconds(10);

// The thread outlasts a series of short runs, but does not stay on in an idle host.
constexpr int most_idle_ticks = 100;

// The default size follows `ulimit -s`, and may not fit under `ulimit -v`.
constexpr std::size_t ticker_stack_bytes = std::size_t{256} << 10U;

struct Listener {
  const std::function<void()>* ring;
  pthread_t thread;
};

struct Timekeeper {
  std::mutex mutex;
  std::vector<Listener> listeners;
  bool is_running = false;
  int idle_ticks = 0;
  std::chrono::steady_clock::time_point next_try{};
};

Timekeeper& timekeeper();

// Only the thread that forked lives on in the child.
void continue_in_child() {
  Timekeeper& keeper = timekeeper();
  keeper.is_running = false;
  std::erase_if(keeper.listeners, [](const Listener& listener) {
    return pthread_equal(listener.thread, pthread_self()) == 0;
  });
  for (const Listener& listener : keeper.listeners) (*listener.ring)();
  keeper.mutex.unlock();
}

// Never destroyed, as its thread may still be running while the process exits.
Timekeeper& timekeeper() {
  static Timekeeper* const keeper = [] {
    pthread_atfork([] { timekeeper().mutex.lock(); }, [] { timekeeper().mutex.unlock(); },
                   continue_in_child);
    return new Timekeeper;
  }();
  return *keeper;
}

void* tick_until_idle(void* /*argument*/) {
  Timekeeper& keeper = timekeeper();
  for (;;) {
    std::this_thread::sleep_for(tick_interval);
    const std::scoped_lock lock(keeper.mutex);
    for (const Listener& listener : keeper.listeners) (*listener.ring)();
    if (keeper.listeners.empty() && ++keeper.idle_ticks > most_idle_ticks) {
      keeper.is_running = false;
      return nullptr;
    }
  }
}

bool start_ticking_thread() {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, ticker_stack_bytes);
  pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
  // It inherits this mask, so that signals go to the threads whose waits they must end.
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &before);
  pthread_t thread{};
  const bool has_started = pthread_create(&thread, &attributes, tick_until_idle, nullptr) == 0;
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
  pthread_attr_destroy(&attributes);
  return has_started;
}

}  // namespace

Ticker::Ticker(std::function<void()> ring) : ring_(std::move(ring)) {
  Timekeeper& keeper = timekeeper();
  const std::scoped_lock lock(keeper.mutex);
  keeper.listeners.push_back({&ring_, pthread_self()});
  keeper.idle_ticks = 0;
}

Ticker::~Ticker() {
  Timekeeper& keeper = timekeeper();
  const std::scoped_lock lock(keeper.mutex);
  std::erase_if(keeper.listeners,
                [this](const Listener& listener) { return listener.ring == &ring_; });
}

bool Ticker::keep_ticking() {
  Timekeeper& keeper = timekeeper();
  const std::scoped_lock lock(keeper.mutex);
  if (keeper.is_running) return true;
  // A guard that counts its polls asks very often, and each failure costs system calls.
  const auto now = std::chrono::steady_clock::now();
  if (now < keeper.next_try) return false;
  keeper.is_running = start_ticking_thread();
  if (!keeper.is_running) keeper.next_try = now + std::chrono::seconds(1);
  return keeper.is_running;
}

}  // namespace upstar
