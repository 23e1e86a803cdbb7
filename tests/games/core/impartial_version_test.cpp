#include <gtest/gtest.h>

#include <array>
#include <map>

#include "games/compose.hpp"
#include "games/hackenbush/hackenbush.hpp"
#include "games/hackenbush/string_reader.hpp"
#include "games/impartial.hpp"
#include "tests/support/positions.hpp"

namespace upstar::test {
namespace {

Naive::Game opened_tree(Naive& naive, Naive::Game g, std::map<Naive::Game, Naive::Game>& known) {
  if (const auto found = known.find(g); found != known.end()) return found->second;
  Naive::Games options;
  for (const Player player : players) {
    for (const Naive::Game option : naive.options(g, player)) {
      options.insert(opened_tree(naive, option, known));
    }
  }
  return known[g] = naive.form(options, options);
}

TEST(ImpartialVersion, HasEveryMoveOfBothPlayers) {
  Engine engine(cache_size());
  Naive naive;
  std::map<Naive::Game, Naive::Game> known;
  Random random(1);
  for (int trial = 0; trial < trials(20); ++trial) {
    const PositionPtr g = random_form(random, engine, 1);
    const PositionPtr h = hackenbush::make_position(
        hackenbush::read_string(engine.guard(),
                                random.pick(std::array{"BR", "B(R,G)", ":A BRR:A"})),
        random.one_in(2) ? hackenbush::Rules::childish : hackenbush::Rules::ordinary);
    for (const PositionPtr& whole : {g, h, sum_position({g, negative_position(h)}),
                                     multiple_position(2, h), ordinal_sum_position(g, h)}) {
      SCOPED_TRACE(whole->form(engine, Notation::ascii));
      const Naive::Game expected = opened_tree(naive, tree_of(naive, engine, *whole), known);
      ASSERT_EQ(tree_of(naive, engine, *impartial_position(whole)), expected);
      ASSERT_EQ(impartial_position(whole)->value(engine), naive.to_store(engine.store(), expected));
    }
  }
}

}  // namespace
}  // namespace upstar::test
