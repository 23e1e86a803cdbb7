#pragma once

#include <compare>
#include <cstdint>
#include <span>

#include "values/numbers/rational.hpp"
#include "values/support/hash.hpp"

namespace upstar {

// A canonical form in a Store. Two games are equal exactly when their handles are. `Value{}` is 0.
class Value {
 public:
  constexpr Value() = default;
  constexpr explicit Value(std::uint32_t index) : index_(index) {}

  constexpr std::uint32_t index() const { return index_; }
  constexpr bool is_zero() const { return index_ == 0; }
  constexpr std::uint64_t hash() const { return mix(index_); }

  // The order of handles serves sorting only. Store::leq is the order of games.
  constexpr auto operator<=>(const Value&) const = default;

 private:
  std::uint32_t index_ = 0;
};

using Values = std::span<const Value>;

// One key for an ordered pair of values.
constexpr std::uint64_t pair_key(Value g, Value h) {
  return (std::uint64_t{g.index()} << 32U) | h.index();
}

// number + ups·↑ + *nimber: the values that are kept by name rather than as trees.
struct Leaf {
  Rational number{};
  Integer ups{};
  Integer nimber{};

  bool is_number() const { return ups.is_zero() && nimber.is_zero(); }
  bool is_nimber() const { return ups.is_zero() && number.is_zero(); }
  bool operator==(const Leaf&) const = default;
  std::uint64_t hash() const { return mix(mix(number.hash(), ups.hash()), nimber.hash()); }
};

}  // namespace upstar
