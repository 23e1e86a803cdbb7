#include "games/misere/strategy.hpp"

#include <gtest/gtest.h>

#include <set>

#include "games/analysis.hpp"
#include "games/misere.hpp"
#include "games/misere/forms.hpp"
#include "tests/games/misere/plain_misere.hpp"

namespace upstar::test {
namespace {

class MisereStrategy : public testing::Test {
 protected:
  using Texts = std::multiset<std::string>;

  Texts texts_of(const Moves& moves) {
    Texts texts;
    for (const Move& move : moves) texts.insert(to_text(engine, move, Notation::ascii));
    return texts;
  }

  PositionPtr nimber(const Integer& size) { return value_position(engine.store().nimber(size)); }

  void expect_plain_answers(const PositionPtr& g) {
    SCOPED_TRACE(g->form(engine, Notation::ascii));
    const Outcome expected = plain.is_p({g}) ? Outcome::previous : Outcome::next;
    EXPECT_EQ(misere::outcome_by_theory(engine, *g), expected);
    EXPECT_EQ(misere_outcome(engine, *g), expected);
    Moves winning = g->moves(engine, Player::left);
    std::erase_if(winning, [&](const Move& move) { return !plain.is_p({move.result}); });
    EXPECT_EQ(texts_of(misere::winning_moves_by_theory(engine, *g, Player::left).value()),
              texts_of(winning));
  }

  Engine engine{cache_size()};
  Random random{29};
  PlainMisere plain{engine};
};

TEST_F(MisereStrategy, AgreesWithPlainSearchOnRandomOctalGames) {
  for (int trial = 0; trial < trials(40); ++trial) {
    const heaps::RulesPtr rules = random_rules(random);
    for (int sum = 0; sum < 4; ++sum) expect_plain_answers(random_heaps(random, rules, 3, 8));
  }
}

TEST_F(MisereStrategy, AgreesWithPlainSearchOnMixedSums) {
  for (int trial = 0; trial < trials(80); ++trial) {
    const Positions terms = {
        random_heaps(random, random.one_in(3) ? heaps::row_nim_rules() : random_rules(random), 2,
                     6),
        negative_position(random_heaps(random, heaps::kayles_rules(), 1, 6)),
        random_impartial(random, engine, 2)};
    expect_plain_answers(sum_position(terms));
  }
}

TEST_F(MisereStrategy, AgreesWithPlainSearchOnLargeHeapsThatDoNotSplit) {
  for (int trial = 0; trial < trials(25); ++trial) {
    std::string code = "0.";
    for (int digit = 0; digit < 4; ++digit) code += std::to_string(random.between(0, 3));
    const PositionPtr large =
        heaps::heaps_position(rules_of(code), {random.between(101, 130), random.between(0, 6)});
    expect_plain_answers(large);
    expect_plain_answers(sum_position({nimber(random.between(0, 5)), large}));
  }
}

TEST_F(MisereStrategy, AgreesWithPlainSearchOnALargeNimHeapBesideTameGames) {
  for (int trial = 0; trial < trials(12); ++trial) {
    const PositionPtr large = random.one_in(2)
                                  ? nimber(101 + trial)
                                  : heaps::heaps_position(heaps::nim_rules(), {101, trial % 3});
    const PositionPtr tame = random_heaps(random, heaps::kayles_rules(), 2, trial % 2 == 0 ? 1 : 4);
    expect_plain_answers(sum_position({large, tame}));
  }
}

// Here the period cuts the list of splits short, and the outcomes are the strategy's own.
TEST_F(MisereStrategy, FindsEachWinningSplitOfALargeHeap) {
  for (int trial = 0; trial < trials(12); ++trial) {
    const heaps::RulesPtr rules =
        rules_of(random.pick(std::array{"0.77", "0.15", "0.52", "0.[7]"}));
    const PositionPtr g = heaps::heaps_position(
        rules, {rules->has_nim_values() ? 101 : random.between(400, 500), random.between(0, 9)});
    Moves winning = g->moves(engine, Player::left);
    std::erase_if(winning, [&](const Move& move) {
      return misere_outcome(engine, *move.result) != Outcome::previous;
    });
    EXPECT_EQ(texts_of(misere::winning_moves_by_theory(engine, *g, Player::left).value()),
              texts_of(winning))
        << g->form(engine, Notation::ascii);
  }
}

// Heap 34 is past the last finite quotient, so this is a search that the quotient cuts short.
TEST_F(MisereStrategy, SearchesPastTheQuotient) {
  expect_plain_answers(heaps::heaps_position(heaps::dawsons_kayles_rules(), {37}));
  const PositionPtr g = heaps::heaps_position(heaps::grundys_game_rules(), {70, 31});
  EXPECT_EQ(misere_outcome(engine, *g) == Outcome::previous,
            misere::genus_of(engine, *g).exponent(0).is_zero());
}

TEST_F(MisereStrategy, LeavesPartizanGamesToTheSearch) {
  const PositionPtr g = sum_position({value_position(engine.store().integer(1)), nimber(2)});
  EXPECT_EQ(misere::outcome_by_theory(engine, *g), std::nullopt);
  EXPECT_EQ(misere_outcome(engine, *g), Outcome::right);
}

}  // namespace
}  // namespace upstar::test
