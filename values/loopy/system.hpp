#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "values/loopy/graph.hpp"
#include "values/support/sort_unique.hpp"

// Small game graphs while they are being worked on, as equations x = {lefts | rights}.
namespace upstar::loopy {

// A form, or one of the unknowns of a system. Forms sort first.
class Term {
 public:
  constexpr Term() = default;
  constexpr Term(Form g) : bits_(g.bits()) {}
  static constexpr Term of_unknown(std::size_t node) {
    return Form(Value(static_cast<Node>(node) + first_unknown));
  }

  constexpr bool is_form() const { return bits_ < first_unknown; }
  constexpr Form form() const { return Value(bits_); }
  constexpr Node unknown() const { return bits_ - first_unknown; }

  constexpr std::uint32_t bits() const { return bits_; }
  constexpr std::uint64_t hash() const { return bits_; }
  constexpr auto operator<=>(const Term&) const = default;

 private:
  static constexpr std::uint32_t first_unknown = 3U << 30U;

  std::uint32_t bits_ = 0;
};

using Terms = std::vector<Term>;
using Equation = PerPlayer<Terms>;
using System = std::vector<Equation>;  // one for each unknown

// The equation with each option changed, and then sorted and listed once.
template <class Change>
Equation changed(Equation equation, const Change& change) {
  for (const Player player : players) {
    for (Term& option : equation[player]) option = change(option);
    sort_unique(equation[player]);
  }
  return equation;
}

// The moves from unknowns to unknowns.
Graph skeleton_of(const System& system);

// twin_classes() of the unknowns.
std::vector<Node> twin_classes(Guard& guard, const System& system);

// A system in which no two unknowns have the same game tree.
struct Merged {
  System system;
  std::vector<Node> places;  // of the old unknowns in it
};
Merged merge_twins(Guard& guard, const System& system);

// A system as the key of a table.
using SystemKey = std::vector<std::uint32_t>;
SystemKey key_of(std::span<const Equation> system);

struct ListHash {
  template <class Item>
  std::size_t operator()(const std::vector<Item>& items) const {
    std::uint64_t hash = 0;
    for (const Item& item : items) hash = mix(hash + 1, Hash{}(item));
    return static_cast<std::size_t>(hash);
  }
};

}  // namespace upstar::loopy
