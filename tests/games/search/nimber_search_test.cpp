#include <gtest/gtest.h>

#include <array>
#include <cstdint>
#include <vector>

#include "games/search/searches.hpp"
#include "tests/support/random.hpp"

namespace upstar::test {
namespace {

using search::Hook;

// Any impartial game on numbered parts. A state past the parts is a sum of some.
struct ListedRules {
  using State = std::uint32_t;
  static constexpr search::Hooks hooks{Hook::impartial, Hook::split, Hook::outcome_search};

  void moves(State part, Player /*player*/, auto visit) const {
    for (const State next : options[part]) visit(next, nullptr);
  }
  void split(State state, auto visit) const {
    if (state < options.size()) return visit(state);
    for (const State part : sums[state - options.size()]) visit(part);
  }
  static constexpr int most_valued = 2;
  static int size(State part) { return static_cast<int>(part); }

  std::vector<std::vector<State>> options;
  std::vector<std::vector<State>> sums;
};

ListedRules random_rules(Random& random, int parts, int most_moves) {
  ListedRules rules;
  rules.options.resize(parts);
  for (int part = 1; part < parts; ++part) {
    for (int move = random.between(0, most_moves); move > 0; --move) {
      rules.options[part].push_back(parts + static_cast<std::uint32_t>(rules.sums.size()));
      std::vector<std::uint32_t>& sum = rules.sums.emplace_back(random.between(0, 3));
      for (std::uint32_t& term : sum) term = random.between(0, part - 1);
    }
  }
  return rules;
}

// With many moves, values pass the limit of the candidates.
TEST(NimberSearch, AgreesWithTheSolverOnRandomGames) {
  Random random(3);
  Engine engine;
  Store& store = engine.store();
  int large_values = 0;
  for (int trial = 0; trial < trials(60); ++trial) {
    constexpr int parts = 120;
    const ListedRules rules = random_rules(random, parts, random.pick(std::array{3, 8, 30, 300}));
    search::Solver<ListedRules> solver(engine, rules);
    search::Searches<ListedRules> searches(engine, rules);
    for (int question = 0; question < 10; ++question) {
      const auto state = static_cast<std::uint32_t>(
          random.between(parts / 2, parts + static_cast<int>(rules.sums.size()) - 1));
      const Value expected = solver.value(state);
      const Value rest = random.one_in(3) ? expected : store.nimber(random.between(0, 5));
      ASSERT_EQ(searches.wins_moving_first(state, Player::right, rest), rest != expected);
      if (random.one_in(3)) {
        ASSERT_EQ(searches.value(state), expected);
      }
      large_values += *store.as_nimber(expected) >= search::Candidates::limit ? 1 : 0;
    }
  }
  EXPECT_TRUE(large_values > 0 || trials(60) < 60);
}

TEST(NimberSearch, IsRightWithATableOfOneEntry) {
  Random random(4);
  Engine engine(CacheSize::one_slot);
  for (int trial = 0; trial < trials(100); ++trial) {
    const ListedRules rules = random_rules(random, 20, 6);
    ASSERT_EQ(search::Searches<ListedRules>(engine, rules).value(19),
              search::Solver<ListedRules>(engine, rules).value(19));
  }
}

TEST(NimberSearch, NeedsNoStackForLongPlay) {
  constexpr std::uint32_t length = 200'001;
  ListedRules rules;
  rules.options.resize(length + 1);
  for (std::uint32_t part = 1; part <= length; ++part) rules.options[part] = {part - 1};
  Engine engine;
  EXPECT_EQ(search::Searches<ListedRules>(engine, rules).value(length), engine.store().star());
}

}  // namespace
}  // namespace upstar::test
