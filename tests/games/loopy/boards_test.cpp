#include "games/loopy/boards.hpp"

#include <functional>

#include "tests/games/loopy/fixture.hpp"

namespace upstar::test {
namespace {

using Rows = std::vector<std::string>;
using NaiveRules = std::function<std::vector<Rows>(const Rows&, Player)>;

char symbol_at(const Rows& rows, int row, int column) {
  const bool is_inside =
      row >= 0 && row < std::ssize(rows) && column >= 0 && column < std::ssize(rows[0]);
  return is_inside ? rows[row][column] : '#';
}

// Each way to move a piece with that symbol by one of the steps that `may_take` allows.
std::vector<Rows> after_steps(const Rows& rows, char piece,
                              const std::function<bool(int, int, int, int)>& may_take) {
  std::vector<Rows> all;
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (int column = 0; column < std::ssize(rows[0]); ++column) {
      for (int step = 0; step < 15 && rows[row][column] == piece; ++step) {
        const int down = step / 5 - 1;
        const int across = step % 5 - 2;
        if (symbol_at(rows, row + down, column + across) != '.') continue;
        if (!may_take(row, column, down, across)) continue;
        Rows& next = all.emplace_back(rows);
        std::swap(next[row][column], next[row + down][column + across]);
      }
    }
  }
  return all;
}

std::vector<Rows> backslides(const Rows& rows, Player player) {
  const bool is_toad = player == Player::left;
  return after_steps(rows, is_toad ? 'T' : 'F', [&](int row, int column, int down, int across) {
    const bool is_hop = across == (is_toad ? 2 : -2) &&
                        symbol_at(rows, row, column + across / 2) == (is_toad ? 'F' : 'T');
    return down == 0 && (across * across == 1 || is_hop);
  });
}

std::vector<Rows> hunts(const Rows& rows, Player player) {
  const auto first_with = [&](char piece) {
    return std::ranges::find_if(
        rows, [&](const std::string& row) { return row.find(piece) != std::string::npos; });
  };
  const bool is_goose = player == Player::left;
  if (first_with('F') <= first_with('G')) return std::vector(is_goose ? 0 : 1, rows);
  return after_steps(rows, is_goose ? 'G' : 'F', [&](int, int, int down, int across) {
    return across * across == 1 && (down == 1 || (down == -1 && !is_goose));
  });
}

class LoopyBoards : public LoopyPositions {
 protected:
  void expect_same_game(const Rows& start, const NaiveRules& rules,
                        PositionPtr (*make)(std::string_view)) {
    std::string text;
    for (const std::string& row : start) text += (text.empty() ? "" : "|") + row;
    SCOPED_TRACE(text);
    const PositionPtr g = make(text);
    const PlainGraph graph = reachable(start, rules);
    EXPECT_EQ(followers(engine, g).size(), graph.size());
    const loopy::Game value = values_of(engine.store(), filled_from(graph)).front();
    EXPECT_EQ(compare(engine.store(), loopy_value(engine, *g), value), Relation::equal);
    for (const Convention convention : conventions) {
      const loopy::Outcome expected = plain_outcome(graph, convention == Convention::misere);
      EXPECT_EQ(loopy_outcome(engine, *g, convention), expected);
      for (const Player player : players) {
        EXPECT_EQ(ends_in_win(g, player, convention),
                  expected.moving_first[player] == loopy::Result::win);
      }
    }
  }

  Rows any_board(int rows, int columns, std::string_view symbols) {
    Rows board(rows, std::string(columns, '.'));
    for (std::string& row : board) {
      for (char& symbol : row) symbol = random.pick(symbols);
    }
    return board;
  }
};

TEST_F(LoopyBoards, BackslidingToadsAndFrogsFollowsItsRules) {
  for (int trial = 0; trial < trials(60); ++trial) {
    const int lanes = random.one_in(4) ? 2 : 1;
    expect_same_game(any_board(lanes, random.between(1, lanes == 1 ? 7 : 4), ".TF"), backslides,
                     boards::backsliding_toads_and_frogs);
  }
}

TEST_F(LoopyBoards, ASumIsPlayedOutToTheOutcomeOfItsValue) {
  for (int trial = 0; trial < trials(10); ++trial) {
    engine.forget();
    const PositionPtr strip = boards::backsliding_toads_and_frogs(
        random.pick(std::array{"TTT..FFF", "TT.F.FTF", "T.TF.FF"}));
    const PositionPtr other = random_form(random, engine, 2);
    const PositionPtr g = sum_position({strip, negative_position(other)});
    const loopy::Outcome played = loopy_outcome(engine, *g);
    const Relation relation = compare(engine, *strip, *other);
    EXPECT_EQ(played, outcome(engine.store(), loopy_value(engine, *g)));
    EXPECT_EQ(relation, compare(engine.store(), loopy_value(engine, *strip), other->value(engine)));
  }
}

TEST_F(LoopyBoards, FoxAndGeeseFollowsItsRules) {
  for (int trial = 0; trial < trials(40); ++trial) {
    const int columns = random.between(1, 4);
    Rows board = any_board(random.between(1, 2), columns, "G.");
    for (const std::string& row : any_board(2, columns, ".......#")) board.push_back(row);
    board[board.size() - random.between(1, 2)][random.between(0, columns - 1)] = 'F';
    expect_same_game(board, hunts, boards::fox_and_geese);
  }
}

}  // namespace
}  // namespace upstar::test
