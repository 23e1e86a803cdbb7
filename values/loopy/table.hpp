#pragma once

#include <compare>
#include <cstdint>
#include <deque>
#include <optional>
#include <unordered_map>
#include <vector>

#include "values/lasting.hpp"
#include "values/loopy/system.hpp"

namespace upstar::loopy {

// Where play ends when both players stop at a number, at on or off, or at a number plus over or
// under.
struct Stop {
  enum class Kind : std::uint8_t { off, under, number, over, on };

  Kind kind = Kind::off;
  const Rational* number = nullptr;  // unless it is on or off

  // Without its over or under.
  Stop rounded() const { return number == nullptr ? *this : Stop{Kind::number, number}; }

  std::strong_ordering operator<=>(const Stop& other) const {
    const bool differ = number != nullptr && other.number != nullptr && *number != *other.number;
    return differ ? *number <=> *other.number : kind <=> other.kind;
  }
  bool operator==(const Stop& other) const { return std::is_eq(*this <=> other); }
};

// Keeps each loopy form once. It simplifies nothing: a stopper must come to it in canonical form.
class Table {
 public:
  struct Row {
    Equation options;         // all forms, sorted, and in earlier rows unless in its component
    std::uint32_t first = 0;  // row of its strongly connected component
    std::uint32_t count = 1;  // of rows in that
    bool is_on_cycle = false;
    bool is_stopper = true;
    PerPlayer<Stop> stops{};  // of a stopper
  };

  explicit Table(Store& store) : store_(store) {}

  // The form of each unknown.
  std::vector<Form> intern(const System& system);
  // The same for one equation with no unknown in it. Its options must be sorted.
  Form intern_acyclic(const Equation& equation);

  // Valid for as long as the store is.
  const Row& row(Form g) const { return rows_[g.row()]; }

  bool is_stopper(Form g) const { return g.is_short() || row(g).is_stopper; }
  Stop stop(Form g, Player player) const;

  template <class Visit>
  void each_option(Form g, Player player, const Visit& visit) const {
    if (g.is_short()) {
      for (const Value option : store_.options(g.value(), player)) visit(Form(option));
    } else {
      for (const Term option : row(g).options[player]) visit(option.form());
    }
  }

 private:
  std::vector<Form> intern_component(const System& component);
  std::optional<std::vector<Form>> find_among(const System& component, const Row& neighbour);
  std::uint32_t add(const System& component, bool is_on_cycle);
  void find_stops(std::uint32_t first);
  Stop stop_by_options(Form g, Player player) const;

  Store& store_;
  std::deque<Row> rows_;
  // The first row of each component by its equations, and each row by its options.
  std::unordered_map<SystemKey, std::uint32_t, ListHash> index_;
};

inline Table& table_of(Store& store) { return lasting<Table>(store); }

}  // namespace upstar::loopy
