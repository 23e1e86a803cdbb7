#include <fmt/format.h>

#include <algorithm>

#include "games/analysis.hpp"
#include "games/loopy.hpp"
#include "lang/builtins/explanations.hpp"
#include "lang/runtime/boxes.hpp"
#include "lang/runtime/registry.hpp"

namespace upstar {
namespace {

bool lead_to_same_forms(Engine& engine, const PerPlayer<Moves>& moves) {
  PerPlayer<std::vector<Identity>> forms;
  for (const Player player : players) {
    for (const Move& move : moves[player]) forms[player].push_back(move.result->identity(engine));
    std::ranges::sort(forms[player]);
  }
  return forms.left == forms.right;
}

Moves marked_with_players(PerPlayer<Moves> moves) {
  Moves all;
  for (const Player player : players) {
    for (Move& move : moves[player]) {
      all.push_back({fmt::format("{}: {}", name_of(player), move.action), std::move(move.result)});
    }
  }
  return all;
}

template <Moves (*Select)(Engine&, const Position&, Player)>
Object moves_of_player(Call& call) {
  Engine& engine = call.engine();
  const PositionPtr g = call[0].position();
  if (call.has(1)) return Select(engine, *g, call[1].player());
  PerPlayer<Moves> moves{Select(engine, *g, Player::left), Select(engine, *g, Player::right)};
  // In clobber("xo") the game trees agree, and yet neither player can make the other's move.
  const bool are_shared =
      lead_to_same_forms(engine, moves) && (moves.left.empty() || g->is_impartial(engine));
  return are_shared ? std::move(moves.left) : marked_with_players(std::move(moves));
}

constexpr auto move_builtins = std::to_array<Builtin>({
    {.name = "left",
     .signature = "left",
     .help = "The player Left, who likes positive values and cuts blue edges.",
     .example = "len(moves({0,1|2}, left))",
     .result = "2",
     .arity = constant,
     .body = [](Call&) -> Object { return Player::left; },
     .is_literal = true},
    {.name = "right",
     .signature = "right",
     .help = "The player Right, who likes negative values and cuts red edges.",
     .example = "len(moves({0,1|2}, right))",
     .result = "1",
     .arity = constant,
     .body = [](Call&) -> Object { return Player::right; },
     .is_literal = true},
    {.name = "moves",
     .signature = "moves(g, player)\nmoves(g)",
     .help =
         "The player's moves in g as it is written. Each can be used as the position that it "
         "leads to, and is equal to a ruleset's position only if it leads there. With no player, "
         "where the players' moves differ, it gives both players', each marked with whose it is.",
     .example = "[form(m) for m in moves({0,1|2} + *, left)]",
     .result = R"(["0 + *", "1 + *", "{0,1|2} + 0"])",
     .arity = {1, 2},
     .body = moves_of_player<distinct_moves>,
     .explain = by_legal_moves},
    {.name = "winning_moves",
     .signature = "winning_moves(g, player)\nwinning_moves(g)",
     .help = "The moves by which the player, starting, wins g. With no player, it gives either "
             "player's, as moves does. In a loopy game they are those that make progress, so that "
             "following them ends the game.",
     .example = "winning_moves(*5 + *3)",
     .result = "[in component 1, lower *5 to *3 → *3 + *3]",
     .arity = {1, 2},
     .body = moves_of_player<winning_moves>,
     .explain = by_winning_moves},
    {.name = "best_moves",
     .signature = "best_moves(g, player)\nbest_moves(g)",
     .help = "The player's moves that no other move beats, whether or not they win. With no "
             "player, it gives either player's, as moves does.",
     .example = "[value(m) for m in best_moves({-1,0,*|2}, left)]",
     .result = "[0, *]",
     .arity = {1, 2},
     .body = moves_of_player<best_moves>,
     .explain = by_best_moves},
    {.name = "misere_outcome",
     .signature = "misere_outcome(g)",
     .help = R"(Who wins g if the player who moves last loses: "L", "R", "N" or "P". It depends )"
             "on how g is written, not on its value. A loopy game may have any of the nine results "
             "of outcome.",
     .example = "[misere_outcome(*2 + *2), misere_outcome(0)]",
     .result = R"(["P", "N"])",
     .arity = {1},
     .body = [](Call& call) -> Object {
       return letter_of(loopy_outcome(call.engine(), *call[0].position(), Convention::misere));
     },
     .explain = by_theory<explain_misere_winner>},
    {.name = "misere_winning_moves",
     .signature = "misere_winning_moves(g, player)\nmisere_winning_moves(g)",
     .help = "The moves by which the player, starting, wins g if whoever moves last loses. With no "
             "player, it gives either player's, as moves does.",
     .example = "misere_winning_moves(*5)",
     .result = "[lower *5 to * → *]",
     .arity = {1, 2},
     .body = moves_of_player<misere_winning_moves>,
     .explain = by_theory<explain_misere_winner>},
});

}  // namespace

void add_move_builtins(Registry& registry) { registry.add("Moves", move_builtins); }

}  // namespace upstar
