#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "lang/runtime/host.hpp"
#include "lang/runtime/lines_read.hpp"
#include "lang/runtime/names.hpp"
#include "lang/runtime/node.hpp"
#include "lang/runtime/options.hpp"
#include "lang/runtime/script_loader.hpp"
#include "lang/runtime/slot_stack.hpp"
#include "lang/runtime/tables.hpp"
#include "values/support/errors.hpp"
#include "values/support/limits.hpp"

namespace upstar {

class RandomSource;

// The state that running code shares.
//
// A failure is thrown with no place. Code says where it is with at() before any step that may fail,
// and calls are recorded as they start and struck off only as they return. So whoever catches a
// failure finds both as they stood, and no frame pays for a handler.
class Interpreter {
 public:
  Interpreter(Engine& engine, Host& host, CalculatorOptions options, Registry registry);
  ~Interpreter();

  Engine& engine() const { return engine_; }
  Store& store() const { return engine_.store(); }
  Guard& guard() const { return engine_.guard(); }
  Host& host() {
    ++effects_;
    return *host_;
  }
  // Unlike any other use of the host, this is no effect: when it comes is a matter of chance.
  void tick(const Progress& progress) const { host_->tick(progress); }
  void set_host(Host& host) { host_ = &host; }
  CalculatorOptions& options() { return options_; }
  Names& names() { return names_; }
  LinesRead& lines_read() { return lines_read_; }
  SlotStack& slots() { return slots_; }
  Tables& tables() { return tables_; }
  CheckCounts& checks() { return checks_; }
  // The session's one generator. To use it is an effect, as to use the host is.
  RandomSource& random();
  // It grows with each step that might show if it were repeated.
  std::uint64_t effects() const { return effects_; }
  // A number that it has not given before.
  std::uint64_t next_serial() { return ++serial_; }

  // ---- Where we are

  void start_run();
  void set_mode(Mode mode) { mode_ = mode; }
  Mode mode() const { return mode_; }
  void at(const Site& site) { site_ = &site; }
  const Site& site() const { return *site_; }

  // Both return what to give leave_call(). `name` must last as long as the session.
  [[gnu::always_inline]] std::size_t enter_call(const std::string& name) {
    poll();
    effects_ += is_in_game_body() ? 0 : 1;
    if (calls_.size() - expanding_.size() >= limits::nested_calls) [[unlikely]] {
      reject_deep_call();
    }
    calls_.push_back({&name, site_});
    return calls_.size() - 1;
  }
  std::size_t enter_expansion(PositionPtr position);
  void leave_call(std::size_t depth) {
    site_ = calls_[depth].site;
    calls_.erase(calls_.begin() + static_cast<std::ptrdiff_t>(depth), calls_.end());
  }
  void leave_expansion(std::size_t depth);
  bool is_in_game_body() const { return !expanding_.empty(); }

  // Whoever goes on after a failure goes back to where things stood before it.
  struct Footing {
    const Site* site;
    std::size_t calls;
    std::size_t expansions;
  };
  Footing footing() const { return {site_, calls_.size(), expanding_.size()}; }
  void go_back_to(const Footing& footing);
  // How many calls of `attempt` are under way.
  std::size_t& open_attempts() { return open_attempts_; }

  // Throws Error unless `function` is one.
  Object invoke(const Object& function, std::span<const Object> arguments);

  // ---- Memory. The engine's tables are in use only inside a built-in or an operator, and the only
  // script that runs meanwhile is the body of a `game`. At any other step they can be dropped.

  // As Guard::poll(), for each round of a loop and each call.
  void poll() {
    guard().poll();
    if (guard().is_memory_short() && !is_in_game_body()) [[unlikely]] {
      forget();
    }
  }

  // Drops all that can be worked out again.
  void forget();

  // Gives ask(). If that runs out of memory which earlier questions took, and nothing has come of
  // it yet, it is asked once more with their tables gone.
  auto with_room(auto ask) {
    const Mark mark{footing(), effects_, engine_.statistics().positions};
    try {
      return ask();
    } catch (const OutOfMemory&) {
      if (!make_room_since(mark)) throw;
    }
    return ask();
  }

  // ---- Events, which take the current place

  void emit(Event::Kind kind, std::string text) { emit(event(kind, std::move(text))); }
  void emit(const Event& event) { host().show(event); }
  // The object as a result, and a picture.
  void show(const Object& object);
  void draw(Picture picture);
  Event event(Event::Kind kind, std::string text) const;
  // The same, with the calls that were under way.
  Event failure(Event::Kind kind, std::string_view text);
  // Only the first on a topic is shown.
  void note(std::string_view topic, std::string text);

  // Book or ASCII.
  Notation prose_notation() const;
  // As a result is shown.
  std::string shown(const Object& object) const;
  std::string describe(const Object& object) const;

  // ---- Operands. `role` says what the object is for, in case it will not do.

  [[noreturn]] void reject(std::string_view role, Need need, const Object& object) const;
  PositionPtr position(const Object& object, std::string_view role) const;
  Rational number(const Object& object, std::string_view role) const;
  Integer integer(const Object& object, std::string_view role) const;
  Integer natural(const Object& object, std::string_view role) const;

  // ---- Files and scripts

  std::string path_of(std::string_view name, bool is_beside_script) const;
  ScriptLoader& scripts() { return *scripts_; }
  // Before any code runs. The scripts last as long as the closures that point into them.
  void set_scripts(std::unique_ptr<ScriptLoader> scripts) { scripts_ = std::move(scripts); }

 private:
  struct Activation {
    const std::string* name;  // null for the body of a `game`
    const Site* site;
  };

  struct Mark {
    Footing footing;
    std::uint64_t effects;
    std::uint64_t positions;
  };

  bool make_room_since(const Mark& mark);
  [[noreturn]] static void reject_deep_call();

  Engine& engine_;
  Host* host_;
  CalculatorOptions options_;
  Mode mode_ = Mode::script;
  CheckCounts checks_;

  static constexpr Site nowhere{};
  const Site* site_ = &nowhere;
  std::vector<Activation> calls_;
  Positions expanding_;  // one for each activation that has no name

  Names names_;
  LinesRead lines_read_;
  SlotStack slots_;
  Tables tables_;
  std::unique_ptr<ScriptLoader> scripts_;
  std::unique_ptr<RandomSource> random_;  // made on first use
  std::size_t open_attempts_ = 0;
  std::uint64_t serial_ = 0;
  std::uint64_t effects_ = 0;
  std::uint64_t positions_forgotten_ = 0;
};

}  // namespace upstar
