#pragma once

#include <array>
#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lang/runtime/call.hpp"

// A topic is one file in lang/builtins, and one line in its topics.cpp:
//
//   constexpr auto toy_builtins = std::to_array<Builtin>({
//       {.name = "twice", .signature = "twice(g)", .help = "The sum of two copies of g.",
//        .example = "twice(↑)", .result = "⇑", .arity = {1},
//        .body = [](Call& call) -> Object { return multiple_position(2, call[0].position()); }},
//   });
//   void add_toy_builtins(Registry& registry) { registry.add("Toys", toy_builtins); }
namespace upstar {

struct Explanation;

// The arity of a name that stands for an object, such as `left` or `kayles`. Its body runs once,
// with no arguments. If the object is a Function, the user can call it.
inline constexpr Arity constant{any_number, 0};

// All that is known of one built-in. Help, completion, the reference, `explain` and the report
// of a failed `check` come from these.
struct Builtin {
  std::string_view name;
  std::string_view signature;  // several are joined by newlines
  std::string_view help;       // whole sentences; the first stands alone as a summary
  std::string_view example;    // a script that needs no file and no input; the tests run it
  std::string_view result;     // all that the example prints, without the final newline
  Arity arity;
  Object (*body)(Call&) = nullptr;
  // The working behind an answer that the body has just given, so the arguments are sound. A failed
  // `check` shows it too. Without one, `explain` says that there is no working, unless the answer
  // is a position, which has its own. See workings.hpp for the usual ones.
  Explanation (*explain)(Call&, const Object& answer) = nullptr;
  // For a predicate that has just said no to a `check`: a few lines on why, in place of the
  // working.
  std::string (*why_not)(Call&) = nullptr;
  // Whether it is part of how some object prints, as `set` is, and only makes that object. `parse`
  // then reads it, and `save` takes the object.
  bool is_literal = false;
  // Where its one argument counts only by its value: the answer for a short value that is no
  // number. `a + b` there then needs no position.
  Object (*of_value)(Store&, Value) = nullptr;
  std::string_view topic{};  // Registry::add fills it in
  // Takes the body's place if the first argument is an infinite game.
  Object (*infinite_body)(Call&) = nullptr;
};

class Registry {
 public:
  // A topic may be added to more than once.
  void add(std::string_view topic, std::span<const Builtin> builtins);
  // Gives a record that is here its infinite_body.
  void extend_to_infinite_games(std::string_view name, Object (*body)(Call&));

  // In the order they were added. A record never moves.
  const std::deque<Builtin>& all() const { return builtins_; }
  std::vector<std::string_view> topics() const;
  // Null if there is none.
  const Builtin* find(std::string_view name) const;
  // Those whose name, topic or help has the word, in either case. Matches by name come first.
  std::vector<const Builtin*> search(std::string_view word) const;

 private:
  std::deque<Builtin> builtins_;
};

}  // namespace upstar
