#pragma once

#include <cstdint>
#include <exception>
#include <optional>
#include <string>
#include <string_view>

#include "lang/runtime/event.hpp"
#include "values/support/errors.hpp"
#include "values/support/guard.hpp"

namespace upstar {

// Of the work since the calculator was last called.
struct Progress {
  double seconds = 0;
  std::uint64_t positions = 0;
};

// An error after which no script can go on, such as that its output is closed.
class FatalError : public Error {
 public:
  using Error::Error;
};

// Ends a case in a worker of parallel_map, before a step that only the session itself can take.
struct NeedsSession : std::exception {};

// All that the language knows of the world. The calculator calls it in the middle of a run, which
// any member may end by throwing a Failure. A member that waits or grows polls the guard.
class Host {
 public:
  enum class Input : std::uint8_t {
    none,   // there is none, or the host cannot wait for it
    piped,  // nobody sees the prompt or the answer
    typed,
  };

  Host() = default;
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;
  virtual ~Host() = default;

  virtual void show(const Event& event) = 0;
  // Many times a second, while work goes on.
  virtual void tick(const Progress& /*progress*/) {}

  // How far a parallel_map has got. At its end both are 0.
  virtual void count_cases(std::uint64_t /*done*/, std::uint64_t /*total*/) {}
  // Only parallel_map makes such a host.
  virtual bool is_worker() const { return false; }

  // ---- Files. By default there are none.

  // A name as the user wrote it, with the host's own short cuts, such as ~/, spelt out.
  virtual std::string expanded(std::string_view name) const { return std::string(name); }
  virtual bool is_same_file(const std::string& a, const std::string& b) const { return a == b; }
  virtual std::string read_file(Guard& /*guard*/, const std::string& /*path*/) { refuse_files(); }
  // If either of these fails, it leaves the file as it was.
  virtual void write_file(Guard& /*guard*/, const std::string& /*path*/,
                          std::string_view /*content*/) {
    refuse_files();
  }
  virtual void append_file(Guard& /*guard*/, const std::string& /*path*/,
                           std::string_view /*content*/) {
    refuse_files();
  }

  // ---- Input. By default there is none.

  virtual Input input() const { return Input::none; }
  // Without its line end. Nothing at the end of the input.
  virtual std::optional<std::string> read_line(Guard& /*guard*/, std::string_view /*prompt*/) {
    return std::nullopt;
  }
  // All that is left of the input, byte for byte.
  virtual std::string read_rest(Guard& /*guard*/) { return {}; }

  [[noreturn]] static void refuse_files() { throw Error("file access is switched off"); }
};

}  // namespace upstar
