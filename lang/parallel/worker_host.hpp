#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "lang/runtime/interpreter.hpp"

namespace upstar::parallel {

// A worker does nothing to the world. It writes down each print, each check that holds and each
// write to a file, for the session to carry out in turn. Anything else throws NeedsSession.
class WorkerHost final : public Host {
 public:
  explicit WorkerHost(Interpreter& interpreter)
      : interpreter_(interpreter),
        session_host_(interpreter.host()),
        outer_attempts_(interpreter.open_attempts()) {}

  // All that it has written down since the last time.
  std::string take_deeds() { return std::exchange(deeds_, {}); }

  bool is_worker() const override { return true; }
  void show(const Event& event) override;
  std::string expanded(std::string_view name) const override {
    return session_host_.expanded(name);
  }
  void write_file(Guard& guard, const std::string& path, std::string_view content) override;
  void append_file(Guard& guard, const std::string& path, std::string_view content) override;
  // An earlier case may change what there is to read.
  std::string read_file(Guard& /*guard*/, const std::string& /*path*/) override {
    throw NeedsSession();
  }
  Input input() const override { throw NeedsSession(); }

 private:
  void require_no_attempt() const;

  Interpreter& interpreter_;
  const Host& session_host_;
  std::size_t outer_attempts_;
  std::string deeds_;
};

// In the session. False if the very first is a write that fails: the case can then be run afresh,
// and meet that failure itself.
bool carry_out(Interpreter& interpreter, std::string_view deeds);

}  // namespace upstar::parallel
