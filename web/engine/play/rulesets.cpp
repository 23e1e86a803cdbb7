#include "web/engine/play/rulesets.hpp"

#include <algorithm>

namespace upstar::web {
namespace {

using Setup = Ruleset::Setup;

Symbol blocked(std::string_view label) { return {'#', label, Ink::plain, Spot::Look::blocked}; }

Symbol car(char letter, std::string_view label, Ink ink, Spot::Span span) {
  return {letter, label, ink, Spot::Look::piece, span};
}

Symbol token(char letter, std::string_view label, Ink ink) {
  return {.letter = letter, .label = label, .ink = ink, .is_one_to_a_row = true};
}

std::vector<Ruleset> board_rulesets() {
  const std::vector stones = {Symbol{'x', "Left's stone", Ink::blue},
                              Symbol{'o', "Right's stone", Ink::red}};
  const std::vector walled = {stones[0], stones[1], blocked("Wall")};
  const std::vector tints = {Symbol{'L', "Left only", Ink::blue, Spot::Look::reserved},
                             Symbol{'R', "Right only", Ink::red, Spot::Look::reserved},
                             blocked("Taken")};
  const std::vector toads = {Symbol{'T', "Toad", Ink::blue}, Symbol{'F', "Frog", Ink::red}};
  const std::vector geese = {Symbol{'G', "Goose", Ink::blue}, Symbol{'F', "Fox", Ink::red},
                             blocked("Wall")};
  const std::vector amazons = {Symbol{'x', "Left's amazon", Ink::blue},
                               Symbol{'o', "Right's amazon", Ink::red}, blocked("Burnt")};
  const std::vector skiers = {
      Symbol{'L', "Left's jumper", Ink::blue}, Symbol{'l', "Left's slipper", Ink::blue},
      Symbol{'R', "Right's jumper", Ink::red}, Symbol{'r', "Right's slipper", Ink::red}};
  const std::vector dominoes = {Symbol{'L', "Left's domino", Ink::blue},
                                Symbol{'R', "Right's domino", Ink::red},
                                Symbol{'E', "Either's domino", Ink::green}};
  const std::vector cars = {car('V', "Left's car", Ink::blue, Spot::Span::down),
                            car('H', "Right's car", Ink::red, Spot::Span::across)};
  const std::vector tokens = {token('B', "Left's token", Ink::blue),
                              token('R', "Right's token", Ink::red)};
  return {
      {"Domineering", "domineering", Setup::board, "....|....|....|....", {blocked("Filled")}},
      {"Cram", "cram", Setup::board, ".....|.....|.....|.....", {blocked("Filled")}},
      {"Clobber", "clobber", Setup::board, "xoxo|oxox|xoxo", stones},
      {"Amazons", "amazons", Setup::board, "x.#.|....|.#.o", amazons},
      {"NoGo", "nogo", Setup::board, "....|....|....", walled},
      {"Konane", "konane", Setup::board, "xoxox|ox..o|xoxox|oxoxo", walled},
      {"Toads and Frogs", "toads_and_frogs", Setup::board, "TTT..FFF", toads},
      {"Backsliding Toads and Frogs", "backsliding_toads_and_frogs", Setup::board, "TTT..FFF",
       toads},
      {"Fox and Geese", "fox_and_geese", Setup::board,
       ".G.G.G.G|........|........|........|........|F.......", geese},
      {"Ski-Jumps", "ski_jumps", Setup::board, ".L....|....R.|......", skiers},
      {"Toppling Dominoes", "toppling_dominoes", Setup::row, "LRELLRRL", dominoes},
      {"Traffic Jam", "traffic_jam", Setup::board, "..VV.|..VV.|HH...|HH...|.....", cars},
      {"Col", "col", Setup::board, "....|....|....", tints},
      {"Snort", "snort", Setup::board, "....|....|....", tints},
      {"Token sliding", "token_sliding", Setup::board, "B.....R|.B..R..|B....R.", tokens},
      {"Cutcake", "cutcake", Setup::numbers, "4,7", {}, {"Rows", "Columns"}},
      {"Maundy Cake", "maundy_cake", Setup::numbers, "4,6", {}, {"Rows", "Columns"}},
      {"Chomp", "chomp", Setup::numbers, "4,6", {}, {"Rows", "Columns"}},
      {"Southwest queen", "southwest_queen", Setup::numbers, "7,5", {}, {"East", "North"}},
  };
}

std::vector<Ruleset> heap_rulesets() {
  return {
      {"Nim", "nim", Setup::heaps, "3,5,7"},
      {"Kayles", "kayles", Setup::heaps, "9"},
      {"Dawson's Kayles", "dawsons_kayles", Setup::heaps, "10"},
      {"Dawson's Chess", "dawsons_chess", Setup::heaps, "10"},
      {"Row Nim", "row_nim", Setup::heaps, "3,5,7"},
      {"Officers", "officers", Setup::heaps, "9"},
      {"Grundy's game", "grundys_game", Setup::heaps, "9"},
      {"Treblecross", "treblecross", Setup::heaps, "11"},
      {"Wythoff's game", "wythoff", Setup::numbers, "5,9", {}, {"Heap 1", "Heap 2"}},
      {"Subtraction game",
       "subtraction",
       Setup::heaps,
       "7,10",
       {},
       {"Amounts"},
       "subtraction([{}])",
       {"1, 2, 5"}},
      {"Partizan subtraction",
       "partizan_subtraction",
       Setup::heaps,
       "10",
       {},
       {"Left's amounts", "Right's amounts"},
       "partizan_subtraction([{}], [{}])",
       {"1, 3", "2, 3"}},
      {"Octal game", "octal", Setup::heaps, "9", {}, {"Code"}, "octal(\"{}\")", {"0.37"}},
  };
}

std::vector<Ruleset> graph_rulesets() {
  constexpr std::string_view map = "1-2,2-3,3-4,4-5,5-6,6-1,1-3,4-6";
  constexpr std::string_view ladder = "1-2,2-3,3-4,4-5,5-6,6-7,7-8,8-1,2-7,3-6";
  return {
      {"Col on a graph", "col", Setup::graph, map},
      {"Snort on a graph", "snort", Setup::graph, map},
      {"Node Kayles", "node_kayles", Setup::graph, ladder},
      {"Arc Kayles", "arc_kayles", Setup::graph, ladder},
  };
}

}  // namespace

const Symbol* Ruleset::symbol(char letter) const {
  const auto found = std::ranges::find(symbols, letter, &Symbol::letter);
  return found == symbols.end() ? nullptr : &*found;
}

const std::vector<Ruleset>& rulesets() {
  static const std::vector<Ruleset> all = [] {
    std::vector<Ruleset> joined;
    for (const auto& group : {board_rulesets(), heap_rulesets(), graph_rulesets()}) {
      joined.insert(joined.end(), group.begin(), group.end());
    }
    return joined;
  }();
  return all;
}

const Ruleset* ruleset_called(std::string_view name) {
  const auto found = std::ranges::find(rulesets(), name, &Ruleset::name);
  return found == rulesets().end() ? nullptr : &*found;
}

}  // namespace upstar::web
