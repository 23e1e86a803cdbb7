#pragma once

#include <functional>

namespace upstar {

// While it lives, another thread calls `ring` a hundred times a second, if there can be one.
// All tickers share that thread, so making one costs next to nothing.
class Ticker {
 public:
  explicit Ticker(std::function<void()> ring);
  Ticker(const Ticker&) = delete;
  Ticker& operator=(const Ticker&) = delete;
  ~Ticker();

  // Starts the thread if it is not running. False if it cannot, and the caller must watch the
  // clock itself. Call it at first, and again after each ring: the child of a fork() gets one last
  // ring, and no thread.
  static bool keep_ticking();

 private:
  std::function<void()> ring_;
};

}  // namespace upstar
