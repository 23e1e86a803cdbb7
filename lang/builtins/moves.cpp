#include <fmt/format.h>

#include "games/analysis.hpp"
#include "lang/runtime/boxes.hpp"
#include "lang/runtime/registry.hpp"
#include "lang/runtime/workings.hpp"
#include "values/support/errors.hpp"

namespace upstar {
namespace {

template <Moves (*Select)(Engine&, const Position&, Player)>
Object moves_of_player(Call& call) {
  const PositionPtr g = call[0].position();
  if (!call.has(1) && !g->is_impartial(call.engine())) {
    throw Error(
        fmt::format("the players have different moves in this game, so say whose: {0}(g, left) or "
                    "{0}(g, right)",
                    call.name()));
  }
  return Select(call.engine(), *g, call.has(1) ? call[1].player() : Player::left);
}

Explanation ending_with(Explanation working, const Call& call, std::string_view kind,
                        const Object& chosen) {
  Moves moves;
  for (const Object& move : chosen.items()) moves.push_back(move.box<MoveBox>().content);
  add_chosen_moves(working, call.engine(), kind, moves, call.notation());
  return working;
}

constexpr auto move_builtins = std::to_array<Builtin>({
    {.name = "left",
     .signature = "left",
     .help = "The player Left, who likes positive values and cuts blue edges.",
     .example = "len(moves({0,1|2}, left))",
     .result = "2",
     .arity = constant,
     .body = [](Call&) -> Object { return Player::left; }},
    {.name = "right",
     .signature = "right",
     .help = "The player Right, who likes negative values and cuts red edges.",
     .example = "len(moves({0,1|2}, right))",
     .result = "1",
     .arity = constant,
     .body = [](Call&) -> Object { return Player::right; }},
    {.name = "moves",
     .signature = "moves(g, player)\nmoves(g)",
     .help = "The player's moves in g as it is written. Each can be used as the position that it "
             "leads to. An impartial game needs no player.",
     .example = "[form(m) for m in moves({0,1|2} + *, left)]",
     .result = R"(["0 + *", "1 + *", "{0,1|2} + 0"])",
     .arity = {1, 2},
     .body = moves_of_player<distinct_moves>,
     .explain = by_value},
    {.name = "winning_moves",
     .signature = "winning_moves(g, player)\nwinning_moves(g)",
     .help = "The moves by which the player, starting, wins g. An impartial game needs no player.",
     .example = "winning_moves(*5 + *3)",
     .result = "[in component 1, lower *5 to *3 → *3 + *3]",
     .arity = {1, 2},
     .body = moves_of_player<winning_moves>,
     .explain =
         [](Call& call, const Object& answer) {
           return ending_with(by_winner(call, answer), call, "winning", answer);
         }},
    {.name = "best_moves",
     .signature = "best_moves(g, player)\nbest_moves(g)",
     .help = "The player's moves that no other move beats, whether or not they win. An impartial "
             "game needs no player.",
     .example = "[value(m) for m in best_moves({-1,0,*|2}, left)]",
     .result = "[0, *]",
     .arity = {1, 2},
     .body = moves_of_player<best_moves>,
     .explain =
         [](Call& call, const Object& answer) {
           return ending_with(by_value(call, answer), call, "best", answer);
         }},
    {.name = "misere_outcome",
     .signature = "misere_outcome(g)",
     .help = R"(Who wins g if the player who moves last loses: "L", "R", "N" or "P". It depends )"
             "on how g is written, not on its value.",
     .example = "[misere_outcome(*2 + *2), misere_outcome(0)]",
     .result = R"(["P", "N"])",
     .arity = {1},
     .body = [](Call& call) -> Object {
       return letter_of(misere_outcome(call.engine(), *call[0].position()));
     },
     .explain = by_theory<explain_misere_winner>},
    {.name = "misere_winning_moves",
     .signature = "misere_winning_moves(g, player)\nmisere_winning_moves(g)",
     .help = "The moves by which the player, starting, wins g if whoever moves last loses. An "
             "impartial game needs no player.",
     .example = "misere_winning_moves(*5)",
     .result = "[lower *5 to * → *]",
     .arity = {1, 2},
     .body = moves_of_player<misere_winning_moves>,
     .explain = by_theory<explain_misere_winner>},
});

}  // namespace

void add_move_builtins(Registry& registry) { registry.add("Moves", move_builtins); }

}  // namespace upstar
