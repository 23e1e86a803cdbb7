#include <fmt/format.h>

#include <array>
#include <utility>

#include "games/analysis.hpp"
#include "games/compounds/compound.hpp"
#include "games/compounds/explain.hpp"
#include "lang/runtime/printing.hpp"
#include "lang/runtime/registry.hpp"
#include "values/support/errors.hpp"

namespace upstar {
namespace {

using compounds::Length;

template <compounds::Kind Kind>
Object compound_of(Call& call) {
  Positions games;
  for (const Argument game : call.items()) {
    games.emplace_back(game.position())->require_short(call.engine());
  }
  if (games.size() == 1) return games.front();
  if (!games.empty()) return compounds::compound_position(Kind, std::move(games));
  if (Kind == compounds::Kind::selective) return Integer(0);
  throw Error("a conjunctive sum of no games would never end");
}

template <Length Which>
Object length_of_play(Call& call) {
  const PositionPtr g = call[0].position();
  g->require_short(call.engine());
  if (!g->is_impartial(call.engine())) {
    throw Error(fmt::format(
        "{} needs an impartial game, and {} is partizan: at some point the "
        "players have different moves",
        call.name(), brief_form(call.engine(), *g, call.notation(), sample_characters)));
  }
  return compounds::length_of(call.engine(), *g, Which);
}

template <Length Which>
Explanation by_length_of_play(Call& call, const Object& /*answer*/) {
  return compounds::explain_length(call.engine(), *call[0].position(), Which, call.notation());
}

constexpr auto compound_builtins = std::to_array<Builtin>({
    {.name = "conjunctive_sum",
     .signature = "conjunctive_sum(g, h, ...)\nconjunctive_sum(games)",
     .help = "The game in which a move is a move in every one of these, as they are written. A "
             "player who cannot move in one of them loses.",
     .example = "conjunctive_sum(*2, *3)",
     .result = "*2",
     .arity = {1, any_number},
     .body = compound_of<compounds::Kind::conjunctive>},
    {.name = "selective_sum",
     .signature = "selective_sum(g, h, ...)\nselective_sum(games)",
     .help = "The game in which a move is a move in one or more of these, as they are written.",
     .example = "selective_sum(*2, *3)",
     .result = "*5",
     .arity = {1, any_number},
     .body = compound_of<compounds::Kind::selective>},
    {.name = "conway_product",
     .signature = "conway_product(g, h)",
     .help = "The product of two short games as they are written, by the rule that multiplies "
             "surreal numbers. Equal games can have different products.",
     .example = "conway_product(½, *)",
     .result = "*2",
     .arity = {2},
     .body = compound_of<compounds::Kind::product>},
    {.name = "remoteness",
     .signature = "remoteness(g)",
     .help = "How many moves an impartial game lasts when the winner hurries and the loser "
             "delays. It is odd just if the first player wins.",
     .example = "remoteness(kayles(5))",
     .result = "5",
     .arity = {1},
     .body = length_of_play<Length::remoteness>,
     .explain = by_length_of_play<Length::remoteness>},
    {.name = "suspense",
     .signature = "suspense(g)",
     .help = "How many moves an impartial game lasts when the winner delays and the loser "
             "hurries. It is odd just if the first player wins.",
     .example = "suspense(kayles(5))",
     .result = "3",
     .arity = {1},
     .body = length_of_play<Length::suspense>,
     .explain = by_length_of_play<Length::suspense>},
});

}  // namespace

void add_compound_builtins(Registry& registry) {
  registry.add("Other ways to add games", compound_builtins);
}

}  // namespace upstar
