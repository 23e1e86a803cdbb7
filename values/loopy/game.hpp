#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <span>

#include "values/player.hpp"
#include "values/value.hpp"

// The handles of loopy games. Like a Value, each belongs to one Store and lasts as long as it does.
namespace upstar::loopy {

// One game graph: a short value, a canonical stopper, or a graph that is no stopper. No two forms
// have the same game tree, so two stoppers are equal exactly when their handles are.
class Form {
 public:
  constexpr Form() = default;
  constexpr Form(Value g) : bits_(g.index()) {}
  static constexpr Form of_row(std::uint32_t row) { return Value(row | loopy_bit); }

  constexpr bool is_short() const { return bits_ < loopy_bit; }
  // Of a short form.
  constexpr Value value() const { return Value(bits_); }
  // Of any other: its place in the table of loopy forms.
  constexpr std::uint32_t row() const { return bits_ - loopy_bit; }

  constexpr std::uint32_t bits() const { return bits_; }
  constexpr std::uint64_t hash() const { return mix(bits_); }
  // The order of handles serves sorting only.
  constexpr auto operator<=>(const Form&) const = default;

 private:
  static constexpr std::uint32_t loopy_bit = 1U << 31U;

  std::uint32_t bits_ = 0;
};

using Forms = std::span<const Form>;

// The value of a finite game graph, in which endless play is a draw: what it is worth when draws
// go to Left, and when they go to Right. A side is a stopper whenever it equals one. If a side is
// no stopper, two handles can be equal games: compare() tells.
struct Game {
  Form onside;
  Form offside;

  constexpr Game() = default;
  constexpr Game(Value g) : onside(g), offside(g) {}
  constexpr Game(Form on, Form off) : onside(on), offside(off) {}

  // The side on which draws go to that player.
  constexpr Form side(Player favoured) const { return favoured == Player::left ? onside : offside; }
  // Nothing if a loop is left in it.
  constexpr std::optional<Value> short_value() const {
    return onside == offside && onside.is_short() ? std::optional(onside.value()) : std::nullopt;
  }

  constexpr std::uint64_t hash() const { return mix(onside.bits(), offside.bits()); }
  constexpr auto operator<=>(const Game&) const = default;
};

using Games = std::span<const Game>;

}  // namespace upstar::loopy
