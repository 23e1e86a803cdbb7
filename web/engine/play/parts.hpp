#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/figure.hpp"
#include "games/position.hpp"

// A position as things that lie side by side on a table.
namespace upstar::web {

// Positions whose sum has the game tree of g. None is a sum, or a multiple of a few copies.
Positions parts_on_table(Engine& engine, const PositionPtr& g);

// Of one such part. A negative has the figures of its inner game, with blue and red exchanged.
std::vector<Figure> figures_of_part(Engine& engine, const Position& part);

// The name that the part's form starts with, past any minus sign: "domineering".
std::string call_name_of(Engine& engine, const Position& part);

// Where a move's action has the name as whole words, so that "edge 1" is not in "cut edge 12".
// Otherwise npos.
std::size_t find_name(std::string_view action, std::string_view name);

// The edge that each of a Hackenbush picture's moves cuts, counted from 0.
std::vector<std::size_t> edges_cut_by(const Moves& moves);

constexpr Ink ink_of(Player player) { return player == Player::left ? Ink::blue : Ink::red; }
constexpr bool belongs_to(Player player, Ink ink) {
  return ink == ink_of(player) || ink == Ink::green;
}

}  // namespace upstar::web
