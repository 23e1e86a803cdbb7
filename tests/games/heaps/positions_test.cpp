#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <map>
#include <set>

#include "games/analysis.hpp"
#include "games/heaps/chomp.hpp"
#include "games/heaps/deferred_position.hpp"
#include "games/heaps/heap_moves.hpp"
#include "games/heaps/heaps.hpp"
#include "games/heaps/table.hpp"
#include "games/heaps/token_sliding.hpp"
#include "games/heaps/wythoff.hpp"
#include "games/shortcuts.hpp"
#include "tests/games/heaps/naive_heaps.hpp"
#include "values/support/errors.hpp"

namespace upstar::heaps {
namespace {

using Forms = std::multiset<std::string>;

std::size_t mex_of_set(const std::set<std::size_t>& values) {
  std::size_t mex = 0;
  while (values.contains(mex)) ++mex;
  return mex;
}

class HeapPositions : public testing::Test {
 protected:
  Forms forms_of(const Moves& moves) {
    Forms forms;
    for (const Move& move : moves) forms.insert(move.result->form(engine, Notation::ascii));
    return forms;
  }

  Value random_rest() {
    if (random.one_in(3)) return store.nimber(random.between(0, 5));
    return random.one_in(2) ? random.value(store, 2) : random.all_small_value(store, 2);
  }

  // The value and the winning moves, against the list of moves.
  void expect_theory_agrees_with_moves(const Position& g, Value rest) {
    SCOPED_TRACE(g.form(engine, Notation::ascii) + " + " + to_text(store, rest, Notation::ascii));
    for (const Player player : players) {
      const Forms by_theory = forms_of(winning_moves_beside(engine, g, player, rest));
      const bool wins = wins_moving_first(engine, g, player, rest);
      Moves moves = g.moves(engine, player);
      std::vector<Value> options;
      for (const Move& move : moves) options.push_back(move.result->value(engine));
      ASSERT_EQ(g.value(engine), store.make(options, options));
      ASSERT_EQ(wins, wins_moving_first(player, store.outcome(store.add(g.value(engine), rest))));
      std::erase_if(moves, [&](const Move& move) {
        return !store.is_as_good(player, store.add(move.result->value(engine), rest), Value{});
      });
      ASSERT_EQ(by_theory, forms_of(moves));
    }
  }

  std::size_t naive_chomp(const Bar& bar) {
    if (chomp_values.contains(bar)) return chomp_values[bar];
    std::set<std::size_t> options;
    for (std::size_t row = 0; row < bar.size(); ++row) {
      for (std::size_t column = row == 0 ? 1 : 0; column < bar[row]; ++column) {
        Bar rest = bar;
        for (std::size_t lower = row; lower < bar.size(); ++lower) {
          if (rest[lower] > column) rest[lower] = column;
        }
        options.insert(naive_chomp(rest));
      }
    }
    return chomp_values[bar] = mex_of_set(options);
  }

  Engine engine{test::cache_size()};
  Store& store = engine.store();
  test::Random random{5};
  std::map<Bar, std::size_t> chomp_values;
};

TEST_F(HeapPositions, CodesOfThreesAndSevensHaveTheWinningMovesOfTheirRules) {
  const auto digits = [&](int count) {
    std::string text;
    while (std::ssize(text) < count) text += random.one_in(3) ? '7' : '3';
    return text;
  };
  for (int trial = 0; trial < test::trials(60); ++trial) {
    const std::string start = digits(random.between(0, 3));
    const RulesPtr rules =
        octal_rules(read_octal_code("0." + start + "[" + digits(random.between(1, 6)) + "]"));
    expect_theory_agrees_with_moves(*heaps_position(rules, {random.between(0, 45)}),
                                    store.nimber(random.between(0, 20)));
  }
}

TEST_F(HeapPositions, AHugeHeapUnderRepeatingDigitsHasFewWinningMovesOrIsRefused) {
  const auto count = [&](const std::string& code) {
    const PositionPtr g = heaps_position(octal_rules(read_octal_code(code)), {Integer(1) << 100U});
    return winning_moves(engine, *g, Player::left).size();
  };
  EXPECT_EQ(count("0.[73]"), 1U);
  EXPECT_EQ(count("0.37[3]"), 2U);
  EXPECT_THROW(count("0.[37]"), TooCostly);
}

TEST_F(HeapPositions, MovesFollowTheCode) {
  for (int trial = 0; trial < test::trials(300); ++trial) {
    const auto code = test::NaiveCode::random(random);
    const std::size_t heap = random.between(0, 14);
    Forms expected;
    code.for_each_move(heap, [&](std::size_t a, std::size_t b) {
      expected.insert(
          fmt::format("octal(\"{}\")({}{})", code.text(), a == 0 ? "" : fmt::format("{}, ", a), b));
    });
    const auto g = heaps_position(octal_rules(read_octal_code(code.text())), {heap});
    ASSERT_EQ(forms_of(g->moves(engine, Player::left)), expected);
  }
}

TEST_F(HeapPositions, WinningMovesBesideAnyGame) {
  const std::vector named{nim_rules(), row_nim_rules(), grundys_game_rules(),
                          octal_rules(read_octal_code("0.3[73]")), subtraction_rules({2, 5, 6})};
  for (int trial = 0; trial < test::trials(300); ++trial) {
    const RulesPtr rules =
        random.one_in(2) ? random.pick(named)
                         : octal_rules(read_octal_code(test::NaiveCode::random(random).text()));
    Table::of(engine, rules).period(100);
    std::vector<Integer> heaps(random.between(0, 3));
    for (Integer& heap : heaps) heap = random.between(0, random.one_in(4) ? 45 : 12);
    expect_theory_agrees_with_moves(*heaps_position(rules, heaps), random_rest());
  }
}

TEST_F(HeapPositions, HugeHeapsListFewMovesAndRefuseMany) {
  const Integer huge = Integer(1) << 100U;
  const auto winning = [&](const RulesPtr& rules, std::vector<Integer> heaps, Value rest) {
    return winning_moves_beside(engine, *heaps_position(rules, std::move(heaps)), Player::left,
                                rest);
  };
  EXPECT_EQ(winning(nim_rules(), {huge, 3}, {}).size(), 1);
  EXPECT_EQ(winning(row_nim_rules(), {huge, huge + 1}, {}).size(), 1);
  EXPECT_EQ(winning(nim_rules(), {huge + 5}, store.nimber(huge)).size(), 1);
  EXPECT_TRUE(winning(nim_rules(), {huge}, store.negate(store.up())).empty());
  EXPECT_TRUE(winning(kayles_rules(), {huge, huge}, store.nimber(64)).empty());
  EXPECT_EQ(winning(subtraction_rules({1, 2}), {huge}, {}).size(), 1);
  EXPECT_THROW(winning(nim_rules(), {huge}, store.up()), TooCostly);
  EXPECT_THROW(winning(kayles_rules(), {huge}, {}), TooCostly);
  EXPECT_THROW(heaps_position(row_nim_rules(), {huge})->moves(engine, Player::left), TooCostly);
}

TEST_F(HeapPositions, TreblecrossLeavesTheSquaresThatAreStillSafe) {
  for (int strip = 1; strip <= 12; ++strip) {
    std::set<std::string> expected;
    for (int square = 1; 2 * square <= strip + 1; ++square) {
      if (strip == 3 && square == 2) continue;  // it leaves the same as square 1
      const int before = std::max(square - 3, 0);
      expected.insert(fmt::format("put a cross on square {} of strip 1: treblecross({}{})", square,
                                  before == 0 ? "" : fmt::format("{}, ", before),
                                  std::max(strip - square - 2, 0)));
    }
    std::set<std::string> found;
    for (const Move& move :
         heaps_position(treblecross_rules(), {strip})->moves(engine, Player::left)) {
      found.insert(move.action + ": " + move.result->form(engine, Notation::ascii));
    }
    EXPECT_EQ(found, expected);
  }
}

TEST_F(HeapPositions, WythoffFollowsItsRules) {
  std::vector values(12, std::vector<std::size_t>(150));
  for (std::size_t a = 0; a < values.size(); ++a) {
    for (std::size_t b = 0; b < values[a].size(); ++b) {
      std::set<std::size_t> options(values[a].data(), values[a].data() + b);
      for (std::size_t taken = 1; taken <= a; ++taken) {
        options.insert(values[a - taken][b]);
        if (taken <= b) options.insert(values[a - taken][b - taken]);
      }
      values[a][b] = mex_of_set(options);
      ASSERT_EQ(wythoff_position(b, a)->value(engine), store.nimber(values[a][b]));
    }
  }
  for (int trial = 0; trial < test::trials(200); ++trial) {
    const auto g = wythoff_position(random.between(0, 30), random.between(0, 30));
    expect_theory_agrees_with_moves(*g, random.one_in(2) ? Value{} : random_rest());
  }
}

// By Cassini's identity these pairs are the closest calls that the golden ratio has.
TEST_F(HeapPositions, WythoffLosesAtEveryOtherPairOfFibonacciNumbers) {
  Integer a = 1;
  Integer b = 2;
  for (int step = 0; step < 300; ++step) {
    EXPECT_EQ(wins_moving_first(engine, *wythoff_position(a, b), Player::left, {}), step % 2 == 1);
    a = std::exchange(b, a + b);
  }
}

TEST_F(HeapPositions, ChompFollowsItsRules) {
  for (int trial = 0; trial < test::trials(200); ++trial) {
    Bar bar(random.between(1, 5), random.between(1, 6));
    for (std::size_t row = 1; row < bar.size(); ++row) {
      bar[row] =
          random.one_in(2) ? bar[row - 1] : random.between(1, static_cast<int>(bar[row - 1]));
    }
    expect_theory_agrees_with_moves(*chomp_position(bar),
                                    random.one_in(2) ? Value{} : random_rest());
    ASSERT_EQ(chomp_position(bar)->value(engine), store.nimber(naive_chomp(bar)));
  }
}

TEST_F(HeapPositions, ABiteShortensTheRowsFromItsOwn) {
  for (int trial = 0; trial < test::trials(50); ++trial) {
    Bar bar(random.between(1, 6));
    for (std::size_t& length : bar) length = random.between(1, 4);
    std::ranges::sort(bar, std::greater());
    Forms expected;
    for (std::size_t row = 0; row < bar.size(); ++row) {
      for (std::size_t column = row == 0 ? 1 : 0; column < bar[row]; ++column) {
        Bar rest = bar;
        for (std::size_t lower = row; lower < bar.size(); ++lower) {
          rest[lower] = std::min(rest[lower], column);
        }
        std::erase(rest, 0);
        expected.insert(fmt::format("chomp([{}])", fmt::join(rest, ", ")));
      }
    }
    ASSERT_EQ(forms_of(chomp_position(bar)->moves(engine, Player::left)), expected);
  }
}

TEST_F(HeapPositions, ManyHeapsMoveAsFewDo) {
  std::vector<Integer> heaps(most_heaps_copied + 1);
  for (Integer& heap : heaps) heap = random.between(0, 4);
  std::string lanes = "B..R";
  for (std::size_t lane = 0; lane < most_heaps_copied; ++lane) {
    lanes += random.one_in(2) ? "|R.B." : "|B..R";
  }
  for (const PositionPtr& g :
       {heaps_position(kayles_rules(), heaps), token_sliding_position(lanes)}) {
    expect_theory_agrees_with_moves(*g, random_rest());
    const Moves moves = g->moves(engine, Player::left);
    expect_theory_agrees_with_moves(*moves.back().result, Value{});
    const Forms forms = forms_of(moves);
    EXPECT_EQ(distinct_moves(engine, *g, Player::left).size(),
              std::set(forms.begin(), forms.end()).size());
  }
}

TEST_F(HeapPositions, ATableIsFreedOnceNoRulesReferToIt) {
  constexpr std::size_t far_enough = 1000;
  const RulesPtr held = kayles_rules();
  Table::of(engine, held).period(far_enough);
  Table::of(engine, dawsons_kayles_rules()).period(far_enough);
  EXPECT_TRUE(Table::of(engine, dawsons_kayles_rules()).known_period());
  for (int amount = 1; amount < 30'000; ++amount) Table::of(engine, subtraction_rules({amount}));
  EXPECT_TRUE(Table::of(engine, kayles_rules()).known_period());
  EXPECT_FALSE(Table::of(engine, dawsons_kayles_rules()).known_period());
}

TEST_F(HeapPositions, TokensSlideTowardEachOther) {
  const auto g = token_sliding_position("B..R|.r.b");
  EXPECT_EQ(forms_of(g->moves(engine, Player::left)),
            (Forms{"token_sliding(\".B.R|.R.B\")", "token_sliding(\"..BR|.R.B\")",
                   "token_sliding(\"B..R|.RB.\")"}));
  EXPECT_EQ(forms_of(g->moves(engine, Player::right)),
            (Forms{"token_sliding(\"B.R.|.R.B\")", "token_sliding(\"BR..|.R.B\")",
                   "token_sliding(\"B..R|..RB\")"}));
  for (int trial = 0; trial < 20; ++trial) expect_theory_agrees_with_moves(*g, random_rest());
}

}  // namespace
}  // namespace upstar::heaps
