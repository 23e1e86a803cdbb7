#include <gtest/gtest.h>

#include <algorithm>

#include "games/analysis.hpp"
#include "games/compose.hpp"
#include "games/heaps/heaps.hpp"
#include "games/heaps/wythoff.hpp"
#include "tests/support/positions.hpp"

namespace upstar::test {
namespace {

class ImpartialTest : public testing::Test {
 protected:
  // Small, so that one tree often turns up in two spellings.
  PositionPtr impartial(int depth) {
    switch (random.between(0, depth == 0 ? 2 : 6)) {
      case 0:
        return value_position(engine.store().nimber(random.between(0, 2)));
      case 1:
        return heaps::heaps_position(heaps::kayles_rules(), {random.between(0, 3)});
      case 2:
        return heaps::wythoff_position(random.between(0, 1), random.between(0, 1));
      case 3:
        return sum_position({impartial(depth - 1), impartial(0)});
      case 4:
        return ordinal_sum_position(impartial(0), impartial(depth - 1));
      case 5:
        return multiple_position(random.between(-2, 2), impartial(0));
      default:
        Positions options(random.between(1, 2));
        for (PositionPtr& option : options) option = impartial(depth - 1);
        return form_position(options, options);
    }
  }

  // The same tree in braces alone.
  PositionPtr spelt_out(const Position& g) {
    Positions options = g.options(engine, Player::left);
    for (PositionPtr& option : options) option = spelt_out(*option);
    return form_position(options, options);
  }

  Naive::Game tree(const PositionPtr& g) { return tree_of(naive, engine, *g); }
  std::string form(const PositionPtr& g) { return g->form(engine, Notation::ascii); }

  Engine engine;
  Naive naive;
  Random random{3};
};

TEST_F(ImpartialTest, BothSidesMustHaveTheSameTrees) {
  int same = 0;
  for (int trial = 0; trial < trials(1000); ++trial) {
    const PositionPtr a = impartial(1);
    const PositionPtr b = impartial(random.between(0, 2));
    const PositionPtr g = form_position({a}, {b});
    ASSERT_EQ(g->is_impartial(engine), tree(a) == tree(b)) << form(g);
    same += tree(a) == tree(b) ? 1 : 0;
  }
  EXPECT_GT(same, 20);
}

TEST_F(ImpartialTest, ATreeMayBeSpeltInAnyWay) {
  for (int trial = 0; trial < trials(100); ++trial) {
    const PositionPtr a = impartial(1);
    const PositionPtr b = impartial(0);
    ASSERT_TRUE(form_position({a, b}, {spelt_out(*b), spelt_out(*a), b})->is_impartial(engine))
        << form(a) << " and " << form(b);
  }
}

TEST_F(ImpartialTest, PairsCancelWithoutChangingTheValue) {
  for (int trial = 0; trial < trials(300); ++trial) {
    const Positions kinds = {impartial(1), impartial(0), random_form(random, engine, 1)};
    std::vector<std::pair<int, PositionPtr>> terms(random.between(1, 4));
    Positions multiples;
    for (auto& [copies, term] : terms) {
      copies = random.between(-3, 3);
      term = kinds[random.between(0, 2)];
      multiples.push_back(multiple_position(copies, term));
    }
    const PositionPtr g = sum_position(multiples);
    const Outcome result = outcome(engine, *g);
    const Value value = g->value(engine);
    Store& store = engine.store();
    Value total;
    for (const auto& [copies, term] : terms) {
      total = store.add(total, store.multiply(copies, term->value(engine)));
    }
    ASSERT_EQ(value, total) << form(g);
    ASSERT_EQ(result, store.outcome(total)) << form(g);
  }
}

}  // namespace
}  // namespace upstar::test
