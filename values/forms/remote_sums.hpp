#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "values/forms/simplifier.hpp"

namespace upstar::forms {

class Arithmetic;

// Adds a large nimber to a game without trying each of the nimber's options.
//
// Let *m be remote for the difference of any two subpositions of G, with m a power of 2. In G + *n,
// take the moves to G + *j with j below n's block of m. As j ⊕ n ≥ m for each, they all compare
// alike with the sum and with its other options. So they are dominated, or reversed, as one family,
// and a reversed family gives way to families H + *j for subpositions H.
class RemoteSums {
 public:
  RemoteSums(Guard& guard, Nodes& nodes, Order& order, Simplifier& simplifier,
             Arithmetic& arithmetic)
      : guard_(guard),
        nodes_(nodes),
        order_(order),
        simplifier_(simplifier),
        arithmetic_(arithmetic),
        heights_(guard) {}

  // For a g that is no leaf, and a number plus a nimber. Nothing unless the nimber is large for g.
  std::optional<Value> add(Value g, Value leaf);

  void forget() { heights_ = FlatTable<Value, std::uint32_t>(guard_); }

 private:
  std::uint32_t height(Value g);
  void add_families(Value g, Player player, Value remote, const Integer& count,
                    std::vector<Value>& options);
  Value plus_nimber(Value g, const Integer& n);

  Guard& guard_;
  Nodes& nodes_;
  Order& order_;
  Simplifier& simplifier_;
  Arithmetic& arithmetic_;
  FlatTable<Value, std::uint32_t> heights_;
};

// Throws TooCostly if a nimber this large has too many options to add each to a game.
void require_few_in_sum(const Integer& nimber);

}  // namespace upstar::forms
