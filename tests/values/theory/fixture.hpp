#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <string>
#include <vector>

#include "tests/support/random.hpp"
#include "values/notation.hpp"
#include "values/store.hpp"

namespace upstar::test {

class TheoryTest : public testing::Test {
 protected:
  // Most of these are hot. Their numbers are multiples of ½ before any form is simplified.
  Value hot_value(int depth, int centre = 0) {
    if (depth == 0 || random.one_in(5)) {
      return store.leaf({.number = Rational(centre + random.between(-2, 2), 2),
                         .ups = random.one_in(4) ? random.between(-2, 2) : 0,
                         .nimber = random.one_in(3) ? random.between(1, 2) : 0});
    }
    PerPlayer<std::vector<Value>> options;
    for (const Player player : players) {
      for (int count = random.between(1, 2); count > 0; --count) {
        const int gain = random.between(0, 4);
        options[player].push_back(
            hot_value(depth - 1, player == Player::left ? centre + gain : centre - gain));
      }
    }
    return store.make(options.left, options.right);
  }

  Value any_value(int depth) {
    return random.one_in(2) ? hot_value(depth) : random.value(store, depth);
  }

  Value small_value(int depth) { return random.all_small_value(store, depth); }

  // {change(gᴸ) + bonus | change(gᴿ) − bonus}.
  Value with_options_changed(Value g, Value bonus, const std::function<Value(Value)>& change) {
    std::vector<Value> lefts;
    std::vector<Value> rights;
    for (const Value option : store.options(g, Player::left)) {
      lefts.push_back(store.add(change(option), bonus));
    }
    for (const Value option : store.options(g, Player::right)) {
      rights.push_back(store.subtract(change(option), bonus));
    }
    return store.make(lefts, rights);
  }

  // Every mixture of a few numbers, ups and nimbers.
  std::vector<Value> small_leaves() {
    std::vector<Value> leaves;
    for (const Rational& number : {Rational(0), Rational(-1), Rational(1, 2), Rational(11, 8)}) {
      for (int ups = -4; ups <= 4; ++ups) {
        for (int nimber = 0; nimber <= 4; ++nimber) {
          leaves.push_back(store.leaf({.number = number, .ups = ups, .nimber = nimber}));
        }
      }
    }
    return leaves;
  }

  Value huge_leaf(const Rational& number) {
    return store.leaf({.number = number, .ups = huge, .nimber = huge});
  }

  std::string text(Value g) { return brief_text(store, g, Notation::ascii); }

  const Integer huge = power_of_two(100);
  Guard guard;
  Store store{guard, cache_size()};
  Random random{5};
};

}  // namespace upstar::test
