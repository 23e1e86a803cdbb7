#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>

namespace upstar {

// How many cores this process may use: fewer than the machine has, under `taskset` or in a control
// group with a quota.
std::size_t usable_cores();

// Copies of this process, which send it messages. None outlives this object, or this process.
class Workers {
 public:
  // A worker's end of the line.
  class Line {
   public:
    // 0, 1, 2 and so on, each to only one of the workers.
    virtual std::uint64_t take_ticket() = 0;
    // The message is not empty. It may wait for flush(), or for the end of the work.
    virtual void send(std::string_view message) = 0;
    virtual void flush() = 0;

   protected:
    ~Line() = default;
  };

  enum class State : std::uint8_t {
    working,
    finished,  // every message has been taken
    lost,      // one has ended before its work did
  };

  // Starts as many of `count` as the system allows, each of which runs `work` and ends. They are
  // deaf to Ctrl-C. Null if there can be none.
  static std::unique_ptr<Workers> start(std::size_t count, const std::function<void(Line&)>& work);

  Workers() = default;
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  virtual ~Workers() = default;

  // Waits a moment at most, and hands over the messages that have come.
  virtual State collect(const std::function<void(std::string_view)>& take) = 0;
};

}  // namespace upstar
