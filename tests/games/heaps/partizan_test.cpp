#include <gtest/gtest.h>

#include <vector>

#include "games/heaps/partizan_subtraction.hpp"
#include "games/impartial.hpp"
#include "games/shortcuts.hpp"
#include "tests/support/random.hpp"

namespace upstar::test {
namespace {

std::vector<Value> plain_heap_values(Store& store, const PerPlayer<std::vector<Integer>>& amounts,
                                     std::int64_t count) {
  std::vector<Value> values;
  for (std::int64_t heap = 0; heap < count; ++heap) {
    PerPlayer<std::vector<Value>> options;
    for (const Player player : players) {
      for (const Integer& amount : amounts[player]) {
        if (amount <= heap) options[player].push_back(values[heap - amount.word()]);
      }
    }
    values.push_back(store.make(options.left, options.right));
  }
  return values;
}

// A period that is found early then answers for the larger heaps.
TEST(PartizanSubtraction, HasTheValuesAndWinnersOfItsRules) {
  constexpr std::int64_t count = 80;
  Engine engine(cache_size());
  Store& store = engine.store();
  Random random(1);
  for (int trial = 0; trial < trials(30); ++trial) {
    PerPlayer<std::vector<Integer>> amounts;
    std::vector<Integer> both;
    for (int left = random.between(0, 5); left > 0; --left) {
      both.push_back(amounts[random.pick(players)].emplace_back(random.between(1, 6)));
    }
    const auto rules = heaps::partizan_subtraction(amounts);
    const std::vector<Value> values = plain_heap_values(store, amounts, count);
    const std::vector<Value> impartial = plain_heap_values(store, {both, both}, count);
    for (std::int64_t heap = 0; heap < count; ++heap) {
      const PositionPtr g = partizan_heap(rules, heap);
      SCOPED_TRACE(g->form(engine, Notation::ascii));
      for (const Player player : players) {
        ASSERT_EQ(wins_moving_first(engine, *g, player, {}),
                  wins_moving_first(player, store.outcome(values[heap])));
      }
      ASSERT_EQ(g->value(engine), values[heap]);
      ASSERT_EQ(impartial_position(g)->value(engine), impartial[heap]);
    }
  }
}

}  // namespace
}  // namespace upstar::test
