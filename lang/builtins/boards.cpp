#include <array>
#include <string>
#include <string_view>

#include "games/boards/rulesets.hpp"
#include "games/loopy/boards.hpp"
#include "lang/runtime/grid_entity.hpp"
#include "lang/runtime/registry.hpp"

namespace upstar {
namespace {

template <PositionPtr (*from_text)(std::string_view)>
Object board_game(Call& call) {
  return from_text(call[0].board().text());
}

template <PositionPtr (*from_text)(std::string_view),
          PositionPtr (*of_size)(const Guard&, std::size_t, std::size_t)>
Object board_or_size_game(Call& call) {
  if (call.count() == 2) return of_size(call.guard(), call[0].size(), call[1].size());
  if (!is_board(call[0])) call[0].reject("a board, or the rows with the columns after them");
  return from_text(call[0].board().text());
}

template <PositionPtr (*of_size)(Integer, Integer)>
Object cake_game(Call& call) {
  const auto side = [&](std::size_t index) {
    Integer length = call[index].integer();
    if (length < 1) call[index].reject("a positive integer");
    return length;
  };
  const Integer rows = side(0);
  return of_size(rows, side(1));
}

Object traffic_jam_game(Call& call) {
  if (is_board(call[0])) return boards::traffic_jam(call[0].board().text());
  if (!call[0].is_game()) call[0].reject("a board, or a number of lanes");
  return boards::traffic_jam(call.guard(), call[0].size());
}

Object fox_and_geese_game(Call& call) {
  return call.has(0) ? boards::fox_and_geese(call[0].board().text()) : boards::fox_and_geese();
}

constexpr auto board_builtins = std::to_array<Builtin>({
    {.name = "domineering",
     .signature = "domineering(rows, columns)\ndomineering(board)",
     .help = "Domineering: Left places vertical dominoes, and Right horizontal ones. "
             "On a board, . is empty, # is filled and | ends a row.",
     .example = R"([domineering(2, 3), domineering("..#|...")])",
     .result = "[{2|-½}, ±1]",
     .arity = {1, 2},
     .body = board_or_size_game<boards::domineering, boards::domineering>},
    {.name = "cram",
     .signature = "cram(rows, columns)\ncram(board)",
     .help = "Cram: either player places a domino either way. "
             "On a board, . is empty, # is filled and | ends a row.",
     .example = "cram(3, 6)",
     .result = "*4",
     .arity = {1, 2},
     .body = board_or_size_game<boards::cram, boards::cram>},
    {.name = "toads_and_frogs",
     .signature = "toads_and_frogs(strip)",
     .help = "Toads and Frogs: Left's toads (T) go right and Right's frogs (F) go left. "
             "Each steps onto an empty square (.), or hops onto one over one of the other kind.",
     .example = R"(toads_and_frogs("T.TFF"))",
     .result = "↑",
     .arity = {1},
     .body = board_game<boards::toads_and_frogs>},
    {.name = "backsliding_toads_and_frogs",
     .signature = "backsliding_toads_and_frogs(strip)",
     .help =
         "Backsliding Toads and Frogs: as Toads and Frogs, but a toad (T) or a frog (F) may also "
         "step one square back. Play that never ends is a draw.",
     .example = R"(backsliding_toads_and_frogs("T.TFF"))",
     .result = "{1|*}",
     .arity = {1},
     .body = board_game<boards::backsliding_toads_and_frogs>},
    {.name = "fox_and_geese",
     .signature = "fox_and_geese(board)\nfox_and_geese()",
     .help =
         "Fox and Geese: Left moves a goose (G) one square diagonally down, and Right the fox (F) "
         "one square along any diagonal. A fox that is level with the hindmost goose has "
         "escaped, and is worth off. On a board, # is a wall; with none it is the usual start.",
     .example = R"(fox_and_geese(".G.G.G.G|........|........|F......."))",
     .result = "{4*|3½}",
     .arity = {0, 1},
     .body = fox_and_geese_game},
    {.name = "ski_jumps",
     .signature = "ski_jumps(board)",
     .help = "Ski-Jumps: Left's skiers (L) slide east and Right's (R) west, any distance, and at "
             "last off the board. A jumper (a capital) may jump an opposing skier just below, who "
             "becomes a slipper (lower case) and never jumps.",
     .example = R"(ski_jumps(".L...|.R...|....."))",
     .result = "2½",
     .arity = {1},
     .body = board_game<boards::ski_jumps>},
    {.name = "traffic_jam",
     .signature = "traffic_jam(board)\ntraffic_jam(lanes)",
     .help =
         "Traffic Jam: Left drives a car (V above V) one square south, and Right a car (HH) one "
         "square east. A number gives a crossing with a car waiting in each lane.",
     .example = R"(traffic_jam("..V|..V|HH."))",
     .result = "*",
     .arity = {1},
     .body = traffic_jam_game},
    {.name = "cutcake",
     .signature = "cutcake(rows, columns)",
     .help = "Cutcake: Left cuts a piece of cake between two columns, and Right between two rows.",
     .example = "cutcake(3, 8)",
     .result = "3",
     .arity = {2},
     .body = cake_game<boards::cutcake>},
    {.name = "maundy_cake",
     .signature = "maundy_cake(rows, columns)",
     .help = "Maundy Cake: as Cutcake, but a move cuts a piece into two or more equal pieces.",
     .example = "maundy_cake(2, 12)",
     .result = "4",
     .arity = {2},
     .body = cake_game<boards::maundy_cake>},
    {.name = "clobber",
     .signature = "clobber(board)\nclobber(rows, columns)",
     .help = "Clobber: a stone moves onto an opposing stone beside it, which leaves the board. "
             "Left has x and Right has o. Two numbers give a chequerboard with x top left.",
     .example = R"(clobber("xxo"))",
     .result = "↑",
     .arity = {1, 2},
     .body = board_or_size_game<boards::clobber, boards::clobber>},
    {.name = "amazons",
     .signature = "amazons(board)",
     .help = "Amazons: an amazon moves like a chess queen, and then burns a square a queen's move "
             "away. Left has x and Right has o; # is burnt.",
     .example = R"(amazons("..o|.#.|..x"))",
     .result = "±5",
     .arity = {1},
     .body = board_game<boards::amazons>},
    {.name = "nogo",
     .signature = "nogo(board)\nnogo(rows, columns)",
     .help = "NoGo: a player puts a stone on an empty square, so that every group of either colour "
             "still touches an empty square. Left has x and Right has o; # is a wall.",
     .example = R"([nogo("x.."), outcome(nogo(1, 4))])",
     .result = R"([*, "P"])",
     .arity = {1, 2},
     .body = board_or_size_game<boards::nogo, boards::nogo>},
    {.name = "konane",
     .signature = "konane(board)",
     .help =
         "Konane: a stone jumps an opposing stone beside it, onto an empty square, and takes it. "
         "It may go on jumping in the same direction. Left has x and Right has o; # is a wall.",
     .example = R"([konane("..ox"), konane(".ox.")])",
     .result = "[1, *]",
     .arity = {1},
     .body = board_game<boards::konane>},
    {.name = "toppling_dominoes",
     .signature = "toppling_dominoes(row)",
     .help = "Toppling Dominoes: a player topples a domino, and all those on one side of it. "
             "Left may topple L, Right R, and either player E.",
     .example = R"(toppling_dominoes("LE"))",
     .result = "{1|0}",
     .arity = {1},
     .body = board_game<boards::toppling_dominoes>},
});

}  // namespace

void add_board_builtins(Registry& registry) { registry.add("Board games", board_builtins); }

}  // namespace upstar
