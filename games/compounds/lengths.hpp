#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "games/compounds/compound.hpp"

// How many moves an impartial game lasts, when whoever can win does. That is odd just if the first
// player wins.
namespace upstar::compounds {

enum class Length : std::uint8_t {
  remoteness,  // the winner hurries and the loser delays
  suspense,    // the winner delays and the loser hurries
};

constexpr std::string_view name_of(Length length) {
  return length == Length::remoteness ? "remoteness" : "suspense";
}

// The games must be impartial.
Integer length_of(Engine& engine, const Position& g, Length length);
// Nothing if that takes more than so many polls of the guard.
std::optional<Integer> length_if_quick(Engine& engine, const Position& g, Length length,
                                       std::uint64_t polls);
// That of their conjunctive sum. A game that outlasts another is searched only so far.
Integer least_remoteness(Engine& engine, std::span<const PositionPtr> games);

// Whether the player to move prefers an option of length a to one of length b.
bool is_preferred(const Integer& a, const Integer& b, Length length);

// The compound, if its length follows from those of its components.
std::optional<Compound> compound_with_law(Engine& engine, const Position& g, Length length);

// The heaps, if g is Nim and its length follows from them.
std::optional<std::vector<Integer>> nim_with_law(Engine& engine, const Position& g, Length length);

}  // namespace upstar::compounds
