#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lang/calculator/completion.hpp"
#include "lang/calculator/pending_lines.hpp"
#include "lang/play/match.hpp"
#include "lang/runtime/host.hpp"
#include "lang/runtime/options.hpp"
#include "lang/runtime/registry.hpp"

namespace upstar {

// How a call ended. A failed check does not end one: see Calculator::checks().
enum class Ending : std::uint8_t { finished, error, limit, interrupted, quit };

// Names an object that a calculator keeps for its host. None is 0, and none is used twice.
enum class Handle : std::uint32_t {};

inline constexpr std::string_view prompt_script_name = "<prompt>";

// The language, with the names that its user has defined so far. Every host drives this.
//
// Any thread may call it, one at a time. Each call that gives an Ending runs on a large stack and
// within the budget, and a failure becomes an event. A call made inside another, as from
// Host::show(), is part of it: its failure is thrown, for the outer call to report.
class Calculator {
 public:
  explicit Calculator(Host& host, CalculatorOptions options = {});
  Calculator(const Calculator&) = delete;
  Calculator& operator=(const Calculator&) = delete;
  ~Calculator();

  // ---- Running

  // Parses the whole text, in any encoding that scripts may have, and then runs it. `name` stands
  // for the file in places: "-e". In Mode::script, a tally follows if there were checks.
  Ending run(std::string_view text, std::string_view name, Mode mode = Mode::script);
  // The same for a file, whose `load`s start from its folder, and for the host's input. Both end
  // with any tally.
  Ending run_file(const std::string& path, Mode mode = Mode::script);
  Ending run_input(std::string_view name);
  // One input at a prompt: a command such as `:vars` or `help nim`, or text in Mode::prompt.
  Ending enter(std::string_view input, std::string_view name = prompt_script_name);
  // Runs text for its last result, which is not shown: a position's value is not computed. The
  // places in its events, except a failure's, are valid only until it returns.
  Ending evaluate(std::string_view text, std::string_view name, Object& result);
  // Any other work on the engine or on objects, such as a step of a Match.
  Ending perform(const std::function<void()>& work);

  // Ends the call under way, or else the next. Safe from any thread and in a signal handler.
  void interrupt() noexcept;
  void cancel_interrupt() noexcept;

  // ---- Helping with input

  // Whether a prompt should wait for another line.
  bool is_unfinished(std::string_view text);
  // Removes the first whole input from the lines. Nothing if they need more.
  std::optional<std::string> take_input(PendingLines& lines);
  Completions complete(std::string_view before_cursor) const;
  // On a built-in, a statement, a topic or "prompt"; or else a search. "" gives an overview.
  std::string help(std::string_view query) const;

  // ---- Objects, which come with events and must not outlive the calculator

  Handle keep(Object object);
  // Null if it has been released.
  const Object* kept(Handle handle) const;
  void release(Handle handle);

  // Calls a built-in, whatever names the user has defined: call("moves", {g, Player::left}, moves).
  Ending call(std::string_view builtin, const Objects& arguments, Object& result);
  // Each of these gives the host one event.
  Ending show(const Object& object);
  Ending explain(const Object& game);
  Ending draw(const Object& object);
  // Starts a match. Nothing, after an error event, if the object is no game.
  std::optional<Match> play(const Object& game, Terms terms);

  // Gives a global name an object, which `:save` cannot write.
  void define(std::string_view name, Object object);
  // Adds a built-in whose body has state of its own. Do it before the first run.
  void add_builtin(std::string_view topic, const Builtin& record,
                   std::function<Object(Call&)> body);

  // ---- State

  Engine& engine();
  // For work in perform(), such as an operator or the call of a function.
  Interpreter& interpreter();
  const Registry& registry() const;
  // The notation and the budget may be changed between calls.
  CalculatorOptions& options();
  // The user's names, in alphabetical order, and a script that defines them again.
  std::vector<std::string> names() const;
  std::string definitions() const;
  // Over all runs so far.
  CheckCounts checks() const;

 private:
  Ending tallied(const std::function<Ending()>& run);

  struct State;
  std::unique_ptr<State> state_;
};

// For a host to choose how to show an object: "number", "value", "position", "move", "list",
// "string", "boolean", "player", "function", "nothing", or an entity's noun, as "thermograph".
std::string_view kind_name(const Object& object);

}  // namespace upstar
