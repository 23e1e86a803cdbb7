#include "games/search/sum_search.hpp"

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "games/analysis.hpp"
#include "games/boards/rulesets.hpp"
#include "games/shortcuts.hpp"
#include "tests/support/random.hpp"

namespace upstar::test {
namespace {

using search::SumSearch;

// Hard parts whose options are sums of earlier parts and of values.
class RandomParts final : public SumSearch::HardParts {
 public:
  struct Total {
    std::vector<SumSearch::Component> components;
    Value value;
  };

  RandomParts(Engine& engine, Random& random, bool is_all_small)
      : search(engine, *this),
        store_(engine.store()),
        random_(random),
        is_all_small_(is_all_small) {
    while (parts_.size() < 4) add_part();
  }

  Total random_sum(int terms) {
    Total total;
    for (int term = 0; term < terms; ++term) {
      auto [component, value] = random_term();
      if (random_.one_in(2)) {
        component = search.negative(component);
        value = store_.negate(value);
      }
      total.components.push_back(component);
      total.value = store_.add(total.value, value);
    }
    return total;
  }

  SumSearch search;

 private:
  struct Part {
    PerPlayer<std::vector<Total>> options;
    Value value;
    SumSearch::Component component = 0;
  };

  std::pair<SumSearch::Component, Value> random_term() {
    if (!parts_.empty() && random_.one_in(3)) {
      const Part part = random_.pick(parts_);
      return {part.component, part.value};
    }
    const Value g = is_all_small_ ? random_.all_small_value(store_, 2) : random_.value(store_, 1);
    return {search.component_of(g), g};
  }

  void add_part() {
    Part part;
    PerPlayer<std::vector<Value>> values;
    for (const Player player : players) {
      for (int count = random_.between(1, 2); count > 0; --count) {
        part.options[player].push_back(random_sum(random_.between(0, 2)));
        values[player].push_back(part.options[player].back().value);
      }
    }
    part.value = store_.make(values.left, values.right);
    part.component = search.add_hard_part(parts_.size(), 10, false);
    parts_.push_back(part);
  }

  void list_options(std::size_t part, Player player,
                    FunctionRef<void(SumSearch::Components)> visit) override {
    for (const Total& option : parts_[part].options[player]) visit(option.components);
  }
  Value value(std::size_t part) override { return parts_[part].value; }

  Store& store_;
  Random& random_;
  bool is_all_small_;
  std::vector<Part> parts_;
};

// These have caches of the usual size: with one slot, the sums take for ever.
TEST(SumSearch, FindsTheWinnerOfTheTotal) {
  Random random(1);
  for (int trial = 0; trial < trials(60); ++trial) {
    Engine engine;
    RandomParts parts(engine, random, trial % 2 == 0);
    for (int question = 0; question < 6; ++question) {
      const auto [components, value] = parts.random_sum(random.between(0, 4));
      for (const Player player : players) {
        ASSERT_EQ(parts.search.wins_moving_first(components, player),
                  !engine.store().is_as_good(player, Value{}, value))
            << "trial " << trial;
      }
    }
  }
}

TEST(SumSearch, AddsUpWhatDoesNotFitInItsTable) {
  Random random(2);
  Engine engine;
  RandomParts parts(engine, random, false);
  std::vector<SumSearch::Component> switches;
  Value total;
  Store& store = engine.store();
  for (int size = 1; size <= 9; ++size) {
    const auto around = [&](int middle) {
      return store.make({store.integer(middle + size)}, {store.integer(middle - size)});
    };
    const Value g = store.make({around(3 * size)}, {around(-2 * size)});
    switches.push_back(parts.search.component_of(g));
    total = store.add(total, g);
  }
  for (const Player player : players) {
    EXPECT_EQ(parts.search.wins_moving_first(switches, player),
              !store.is_as_good(player, Value{}, total));
  }
}

TEST(SumSearch, AgreesWithTheValuesOfClobberStrips) {
  Random random(3);
  Engine searching;
  Engine valuing;
  for (int trial = 0; trial < trials(8); ++trial) {
    std::string strip;
    for (int stone = random.between(21, 23); stone > 0; --stone)
      strip += random.pick(std::string("xo"));
    strip += trial % 2 == 0 ? "" : ".xxoxo";
    const Value value = boards::clobber(strip)->value(valuing);
    for (const Leaf& rest : {Leaf{}, Leaf{.nimber = 1}, Leaf{.ups = 1}, Leaf{.ups = -2}}) {
      for (const Player player : players) {
        ASSERT_EQ(wins_moving_first(searching, *boards::clobber(strip), player,
                                    searching.store().leaf(rest)),
                  !valuing.store().is_as_good(player, valuing.store().negate(value),
                                              valuing.store().leaf(rest)))
            << strip;
      }
    }
  }
}

}  // namespace
}  // namespace upstar::test
