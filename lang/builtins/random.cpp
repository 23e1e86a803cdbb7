#include <fmt/format.h>

#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/random_source.hpp"
#include "lang/runtime/registry.hpp"
#include "lang/runtime/sequences.hpp"

namespace upstar {
namespace {

RandomSource& random_source_for(const Call& call) {
  if (call.interpreter().is_in_game_body()) {
    throw Error(fmt::format(
        "{} cannot be used in the body of a `game`, as the game would then depend on the order of "
        "the search; draw first, and give the game the result as an argument",
        call.name()));
  }
  return call.interpreter().random();
}

Object items_to_draw_from(const Call& call) {
  const Object& argument = call.objects()[0];
  std::optional<Object> items = type_of(argument).items(call.engine(), argument);
  if (!items) call[0].reject("a list or a string");
  return *std::move(items);
}

Object random_integer(Call& call) {
  const Integer least = call[0].integer();
  const Integer most = call[1].integer();
  if (most < least) call[1].reject("at least as large as argument 1");
  return least + random_source_for(call).up_to(most - least);
}

Object random_item(Call& call) {
  const Object items = items_to_draw_from(call);
  const Integer count = length_of(items);
  if (count.is_zero()) call[0].reject("a list or a string with something in it");
  return item_at(items, random_source_for(call).up_to(count - 1) + 1);
}

Object in_random_order(Call& call) {
  const Object given = items_to_draw_from(call);
  Objects items;
  append_items(call.guard(), items, given);
  RandomSource& source = random_source_for(call);
  for (std::size_t count = items.size(); count > 1; --count) {
    call.guard().poll();
    items[count - 1].swap(items[static_cast<std::size_t>(source.word_up_to(count - 1))]);
  }
  if (!given.is_string()) return items;
  std::string text;
  for (const Object& character : items) append_text(call.guard(), text, character.text());
  return text;
}

constexpr auto random_builtins = std::to_array<Builtin>({
    {.name = "random",
     .signature = "random(a, b)",
     .help = "A random integer from a to b, both included. They may be of any size.",
     .example = "random_seed(1); [random(1, 6) for k in 1..5]",
     .result = "[6, 6, 1, 3, 1]",
     .arity = {2},
     .body = random_integer},
    {.name = "choose",
     .signature = "choose(xs)",
     .help = "A random item of a list, or character of a string.",
     .example = "random_seed(1); choose([0, *, ↑, ↓])",
     .result = "↑",
     .arity = {1},
     .body = random_item},
    {.name = "shuffle",
     .signature = "shuffle(xs)",
     .help = "A list or a string in a random order.",
     .example = "random_seed(1); shuffle(1..5)",
     .result = "[4, 3, 5, 2, 1]",
     .arity = {1},
     .body = in_random_order},
    {.name = "random_seed",
     .signature = "random_seed(n)",
     .help = "Makes the results of random, choose and shuffle repeatable. One integer n gives the "
             "same results on every platform. Without it, each run has its own.",
     .example = "random_seed(7); a = random(1, 10^9); random_seed(7); a == random(1, 10^9)",
     .result = "true",
     .arity = {1},
     .body = [](Call& call) -> Object {
       const Integer seed = call[0].integer();
       random_source_for(call) = RandomSource(seed);
       return {};
     }},
});

}  // namespace

void add_random_builtins(Registry& registry) { registry.add("Random", random_builtins); }

}  // namespace upstar
