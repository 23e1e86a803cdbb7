#include <gtest/gtest.h>

#include <array>
#include <map>
#include <set>
#include <string>

#include "games/impartial.hpp"
#include "games/shortcuts.hpp"
#include "tests/games/boards/plain_rules.hpp"
#include "tests/support/positions.hpp"
#include "values/support/errors.hpp"

namespace upstar::test {
namespace {

// On a chessboard, longer than one, and past one word.
constexpr std::array<std::pair<int, int>, 12> shapes = {{{3, 3},
                                                         {3, 4},
                                                         {4, 4},
                                                         {2, 6},
                                                         {1, 12},
                                                         {8, 8},
                                                         {2, 11},
                                                         {12, 3},
                                                         {1, 64},
                                                         {64, 1},
                                                         {9, 9},
                                                         {2, 40}}};

// The symbols on a path that goes east and south by turns.
Rows staircase(char background, std::string_view symbols) {
  Rows board(10, std::string(10, background));
  for (std::size_t step = 0; step < symbols.size(); ++step)
    board[step / 2][(step + 1) / 2] = symbols[step];
  return board;
}

class Ruleset : public testing::TestWithParam<std::size_t> {
 protected:
  Rows random_board(int most_busy) {
    const auto [rows, columns] = random.pick(shapes);
    return rules.random_board(random, rows, columns, random.between(most_busy / 2, most_busy));
  }
  PositionPtr position(const Rows& board) const { return rules.position(board_text(board)); }

  const PlainRules& rules = all_plain_rules()[GetParam()];
  Engine engine{cache_size()};
  Store& store = engine.store();
  Random random{GetParam()};
};

TEST_P(Ruleset, HasTheMovesOfItsRules) {
  for (int trial = 0; trial < trials(40); ++trial) {
    const Rows board = random_board(3 * rules.most_busy);
    for (const Player player : players) {
      std::multiset<std::string> expected;
      for (const Rows& option : rules.options(board, player)) {
        expected.insert(rules.name + "(\"" + board_text(option) + "\")");
      }
      std::multiset<std::string> forms;
      std::set<std::string> actions;
      for (const Move& move : position(board)->moves(engine, player)) {
        forms.insert(move.result->form(engine, Notation::ascii));
        actions.insert(move.action);
      }
      ASSERT_EQ(forms, expected) << board_text(board);
      ASSERT_EQ(actions.size(), forms.size()) << board_text(board);
    }
  }
}

TEST_P(Ruleset, HasTheValuesOfAPlainSearch) {
  PlainSearch plain(store, rules);
  for (int trial = 0; trial < trials(12); ++trial) {
    const Rows board = random_board(rules.most_busy);
    ASSERT_EQ(position(board)->value(engine), plain.value(board)) << board_text(board);
  }
}

TEST_P(Ruleset, HasAnImpartialVersionWithBothPlayersMoves) {
  PlainRules open = rules;
  open.options = [this](const Rows& board, Player /*player*/) {
    std::vector<Rows> options = rules.options(board, Player::left);
    for (const Rows& option : rules.options(board, Player::right)) options.push_back(option);
    return options;
  };
  PlainSearch plain(store, open);
  for (int trial = 0; trial < trials(12); ++trial) {
    const Rows board = random_board(rules.most_busy * 5 / 4);
    const Value expected = plain.value(board);
    for (const Value rest : {Value{}, store.star(), expected}) {
      ASSERT_EQ(
          wins_moving_first(engine, *impartial_position(position(board)), Player::right, rest),
          rest != expected)
          << board_text(board);
    }
    ASSERT_EQ(impartial_position(position(board))->value(engine), expected) << board_text(board);
  }
}

TEST_P(Ruleset, SplitsIntoPartsWithTheSameGameTree) {
  Naive naive;
  int splits = 0;
  for (int trial = 0; trial < 150; ++trial) {
    const Rows board = random_board(rules.most_busy * 3 / 4);
    const PositionPtr whole = position(board);
    const Positions parts = whole->parts(engine);
    if (parts.empty()) continue;
    ++splits;
    Naive::Game sum = 0;
    for (const PositionPtr& part : parts) {
      ASSERT_TRUE(part->parts(engine).empty()) << board_text(board);
      const std::string form = part->form(engine, Notation::ascii);
      const std::size_t start = form.find('"') + 1;
      const PositionPtr read_back = rules.position(form.substr(start, form.rfind('"') - start));
      sum = naive.add(sum, tree_of(naive, engine, *read_back));
    }
    ASSERT_EQ(sum, tree_of(naive, engine, *whole)) << board_text(board);
  }
  EXPECT_EQ(splits > 0, rules.name != "toppling_dominoes");
}

// The boards are larger here, as only hard parts are searched.
TEST_P(Ruleset, FindsTheWinnerThatTheValuePredicts) {
  for (int trial = 0; trial < trials(25); ++trial) {
    const Rows board = random_board(rules.most_busy * 3 / 2);
    const auto options = option_values(engine, *position(board));
    const Value value = store.make(options.left, options.right);
    ASSERT_EQ(position(board)->value(engine), value) << board_text(board);
    // Only a rest close to the board's negative makes the search work hard.
    const Value near = store.number(-store.stop(value, random.pick(players)));
    for (const Value rest : {Value{}, near, store.negate(value), store.add(near, store.star()),
                             store.add(near, random.value(store, 2))}) {
      const Outcome expected = store.outcome(store.add(value, rest));
      for (const Player player : players) {
        ASSERT_EQ(wins_moving_first(engine, *position(board), player, rest),
                  wins_moving_first(player, expected))
            << board_text(board) << " + " << to_text(store, rest, Notation::ascii);
      }
    }
  }
}

TEST_P(Ruleset, IsRightAfterAnInterrupt) {
  Engine calm(cache_size());
  for (int trial = 0; trial < trials(10); ++trial) {
    const Rows board = random_board(rules.most_busy * 3 / 2);
    engine.guard().interrupt_after(random.between(1, 200));
    try {
      position(board)->value(engine);
      while (true) engine.guard().poll();
    } catch (const Interrupted&) {
      engine.guard().cancel_interrupt();
    }
    ASSERT_EQ(to_text(store, position(board)->value(engine), Notation::ascii),
              to_text(calm.store(), position(board)->value(calm), Notation::ascii));
  }
}

INSTANTIATE_TEST_SUITE_P(Boards, Ruleset, testing::Range<std::size_t>(0, all_plain_rules().size()),
                         [](const auto& test) { return all_plain_rules()[test.param].name; });

// Each of these is one part that no word can hold, so it takes the wide state to search it.
TEST(WidePart, HasTheValueAndWinnerOfAPlainSearch) {
  const std::map<std::string, Rows> wide = {
      {"domineering", staircase('#', "..................")},
      {"cram", staircase('#', ".................")},
      {"clobber", staircase('.', "xoxxxxxxxxxxxxxxo")},
      {"nogo", staircase('#', ".xxxxx..xxxxx.o..")},
      {"konane",
       {"xo.o.o.o.", "########o", "########.", "########o", "########.", "########o", "########.",
        "########o", "########."}},
      {"amazons", staircase('#', "x#.#o#.#x#x#o#.#x")},
      {"toads_and_frogs", {std::string(62, 'T') + "F.F"}},
      {"traffic_jam",
       {"V........", "V.......V", "........V", "HH.......", ".........", ".........", ".........",
        "........."}},
  };
  Engine engine(cache_size());
  Store& store = engine.store();
  for (const PlainRules& rules : all_plain_rules()) {
    if (!wide.contains(rules.name)) continue;
    SCOPED_TRACE(rules.name);
    const Rows& board = wide.at(rules.name);
    const Value expected = PlainSearch(store, rules).value(board);
    for (const Player player : players) {
      EXPECT_EQ(wins_moving_first(engine, *rules.position(board_text(board)), player, {}),
                wins_moving_first(player, store.outcome(expected)));
      EXPECT_FALSE(wins_moving_first(engine, *rules.position(board_text(board)), player,
                                     store.negate(expected)));
    }
    EXPECT_EQ(rules.position(board_text(board))->value(engine), expected);
  }
}

}  // namespace
}  // namespace upstar::test
