#include <array>
#include <string>

#include "lang/rulesets/named_move.hpp"
#include "lang/runtime/printing.hpp"
#include "lang/runtime/registry.hpp"

namespace upstar {
namespace {

Object named_option(Call& call) {
  PositionPtr option = call[0].position();
  rulesets::name_move(call.engine(), option, [&] {
    std::string name;
    for (const Object& word : call.objects().subspan(1)) {
      if (!name.empty()) name += ' ';
      name += full_text(call.engine(), word, call.notation());
    }
    return name;
  });
  return option;
}

constexpr auto own_game_builtins = std::to_array<Builtin>({
    {.name = "named",
     .signature = "named(g, word, ...)",
     .help =
         "The game g, as an option in the body of a `game`, with a name for the move to it. The "
         "words are joined as by print, and only when the move is shown.",
     .example = R"(game h(n) = {named(h(k), "take", n - k) for k in 0..n-1}; winning_moves(h(3)))",
     .result = "[take 3 → h(0)]",
     .arity = {2, any_number},
     .body = named_option},
});

}  // namespace

void add_own_game_builtins(Registry& registry) { registry.add("Moves", own_game_builtins); }

}  // namespace upstar
