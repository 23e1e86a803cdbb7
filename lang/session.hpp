#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "lang/runtime/event.hpp"
#include "lang/runtime/options.hpp"
#include "lang/runtime/registry.hpp"

namespace upstar {

// How a run ended. A failed check does not end one: see Session::checks().
enum class Ending : std::uint8_t { finished, error, limit, interrupted };

// The language, with the names that its user has defined so far. Create, use and destroy it inside
// run_on_large_stack(), and hold a Guard::Watch on the engine around each run.
class Session {
 public:
  Session(Engine& engine, Listener listener, SessionOptions options = {});
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session();

  // Parses the whole text, in any encoding that scripts may have, and then runs it. A failure
  // becomes an event and is not thrown. `name` stands for the file in places: "<stdin>", "-e".
  Ending run(std::string_view text, std::string_view name, Mode mode = Mode::script);
  // The same for a file, whose `load`s start from its folder.
  Ending run_file(const std::string& path, Mode mode = Mode::script);

  // Over all runs so far.
  CheckCounts checks() const;

  Notation notation() const;
  void set_notation(Notation notation);

  // In alphabetical order, without `ans`.
  std::vector<std::string> names() const;
  // One short line about one of those. It computes no value, but may throw a Failure.
  std::string description_of(std::string_view name) const;
  // A script that defines those names again. Like a run, it may throw a Failure.
  std::string definitions() const;
  // Forgets them all, and whatever was computed from them.
  void clear();

  const Registry& registry() const;
  // Adds a built-in whose body has state of its own. Do it before the first run.
  void add_builtin(std::string_view topic, const Builtin& record,
                   std::function<Object(Call&)> body);

 private:
  class State;

  std::unique_ptr<State> state_;
};

}  // namespace upstar
