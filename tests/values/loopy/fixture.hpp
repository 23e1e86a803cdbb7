#pragma once

#include <gtest/gtest.h>

#include <string>

#include "tests/support/naive_loopy.hpp"
#include "values/loopy/notation.hpp"

namespace upstar::test {

class Loopy : public testing::Test {
 protected:
  using Game = loopy::Game;

  Game value_of(const PlainGraph& g) { return values_of(store, filled_from(g)).front(); }
  Game named(loopy::Name name) { return loopy::named(store, name); }
  std::string text(Game g) { return to_text(store, g, Notation::ascii); }

  PlainGraph any_graph(int most_nodes) {
    const int size = random.between(1, most_nodes);
    return starting_at(random.one_in(3) ? random_graph(random, size) : random_descent(random, size),
                       0);
  }

  testing::AssertionResult has_value(const PlainGraph& g, Game value) {
    for (const Player favoured : players) {
      if (!is_equivalent(g, graph_of(store, value.side(favoured)), favoured)) {
        return testing::AssertionFailure() << text(value) << " is wrong for " << name_of(favoured);
      }
    }
    return testing::AssertionSuccess();
  }

  // a{0,{1|1,{*,{1*|1*,a}|*}}|0}, with 0, 1, * and 1* as nodes 4 to 7.
  static PlainGraph bachs_carousel() {
    return {{{4, 1}, {4}}, {{5}, {5, 2}}, {{6, 3}, {6}}, {{7}, {7, 0}},
            {{}, {}},      {{4}, {}},     {{4}, {4}},    {{5}, {5}}};
  }

  Guard guard;
  Guard::Watch watch{guard, {}};
  Store store{guard};
  Random random{16};
};

}  // namespace upstar::test
