#pragma once

#include <cstddef>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "lang/runtime/host.hpp"
#include "lang/runtime/names.hpp"
#include "lang/runtime/node.hpp"
#include "lang/runtime/options.hpp"
#include "lang/runtime/script_loader.hpp"
#include "lang/runtime/slot_stack.hpp"
#include "lang/runtime/tables.hpp"
#include "values/support/errors.hpp"
#include "values/support/limits.hpp"

namespace upstar {

class GameTables;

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
  Host& host() const { return host_; }
  CalculatorOptions& options() { return options_; }
  Names& names() { return names_; }
  SlotStack& slots() { return slots_; }
  GameTables& game_tables() { return *game_tables_; }
  Tables& tables() { return tables_; }
  CheckCounts& checks() { return checks_; }

  // ---- Where we are

  void start_run();
  void set_mode(Mode mode) { mode_ = mode; }
  Mode mode() const { return mode_; }
  void at(const Site& site) { site_ = &site; }
  const Site& site() const { return *site_; }

  // Both return what to give leave_call(). `name` must last as long as the session.
  std::size_t enter_call(const std::string& name) {
    guard().poll();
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

  // Throws Error unless `function` is one.
  Object invoke(const Object& function, std::span<const Object> arguments);

  // ---- Events, which take the current place

  void emit(Event::Kind kind, std::string text) { emit(event(kind, std::move(text))); }
  void emit(const Event& event) { host_.show(event); }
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

  [[noreturn]] void reject(std::string_view role, std::string_view needed,
                           const Object& object) const;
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

  [[noreturn]] static void reject_deep_call();

  Engine& engine_;
  Host& host_;
  CalculatorOptions options_;
  Mode mode_ = Mode::script;
  CheckCounts checks_;
  std::set<std::string, std::less<>> noted_topics_;

  const Site* site_;
  std::vector<Activation> calls_;
  Positions expanding_;  // one for each activation that has no name

  Names names_;
  SlotStack slots_;
  Tables tables_;
  std::unique_ptr<ScriptLoader> scripts_;
  std::unique_ptr<GameTables> game_tables_;
};

}  // namespace upstar
