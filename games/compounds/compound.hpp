#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "games/position.hpp"

// Other ways than + to play several games at once. Each depends on the games as they are written,
// and not on their values alone.
namespace upstar::compounds {

enum class Kind : std::uint8_t {
  conjunctive,  // move in every component
  selective,    // move in at least one
  product,      // of two factors, by the rule that multiplies surreal numbers
};

struct Compound {
  Kind kind;
  std::span<const PositionPtr> components;
};

// The built-in that makes it.
constexpr std::string_view name_of(Kind kind) {
  if (kind == Kind::product) return "conway_product";
  return kind == Kind::conjunctive ? "conjunctive_sum" : "selective_sum";
}

// There are two components or more, all short.
PositionPtr compound_position(Kind kind, Positions components);

// Nothing unless compound_position() made it.
std::optional<Compound> as_compound(const Position& g);

// Whether theorems about impartial games may be used. It says no to a few that are impartial.
bool are_plainly_impartial(Engine& engine, std::span<const PositionPtr> games);

}  // namespace upstar::compounds
