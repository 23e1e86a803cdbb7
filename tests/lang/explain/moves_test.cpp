#include <gtest/gtest.h>

#include <algorithm>
#include <array>

#include "games/analysis.hpp"
#include "games/explain/explain.hpp"
#include "games/loopy.hpp"
#include "lang/builtins/builtins.hpp"
#include "lang/runtime/convert.hpp"
#include "tests/lang/explain/examples.hpp"
#include "tests/lang/runtime/recorder.hpp"
#include "values/support/errors.hpp"

namespace upstar::test {
namespace {

// Random play goes on from each of these, and from the example of each built-in that gives a small
// position. So a new ruleset needs a line here only if its example is large, or is too plain.
constexpr auto starts = std::to_array<std::string_view>({
    R"(domineering("..|.#"))",
    "domineering(3, 3)",
    "cram(2, 4)",
    R"(clobber("xo|ox"))",
    R"(amazons("x..o"))",
    R"(toads_and_frogs("TT..FF"))",
    R"(token_sliding("B...R|.B.R."))",
    "nogo(2, 2)",
    R"(konane("xo.o|ox.."))",
    "node_kayles(cycle_graph(5))",
    "arc_kayles(path_graph(6))",
    "partizan_subtraction([1, 2], [1, 3])(6)",
    "impartial(domineering(2, 3))",
    "nim(3, 5, 6, 1)",
    "row_nim(4, 3)",
    "kayles(3, 6)",
    "subtraction([1, 3])(5, 4)",
    R"(octal("0.4")(7))",
    "treblecross(7)",
    "wythoff(3, 4)",
    "chomp(3, 3)",
    R"--(hackenbush(":A G + BRB:A + G(B, R)"))--",
    R"(hackenbush("GGB + GR + GB"))",
    R"(hackenbush([[0, 1, "B"], [0, 2, "R"], [1, 3, "G"], [3, 0, "R"]]))",
    R"--(childish_hackenbush("B(R, B) + G"))--",
    "-domineering(2, 3) + {1|*} + 2 * nim(2)",
    "{0,*|↑} : -1",
    "game take(n) = {take(n - 1) for k in 1..min(n, 1) | take(n - k) for k in 1..n}\ntake(4)",
});

PositionPtr small_position(Recorder& recorder, const std::string& script) {
  constexpr std::uint64_t most_polls = 100'000;
  recorder.run(script);
  if (recorder.ending != Ending::finished || recorder.events.empty() ||
      !recorder.events.back().object.is(Object::Kind::position)) {
    return nullptr;
  }
  Engine& engine = recorder.engine;
  PositionPtr g = position_of(engine, recorder.events.back().object);
  try {
    const Guard::Allowance allowance(engine.guard(), most_polls);
    loopy_outcome(engine, *g, Convention::misere);
    for (const Player player : players) best_moves(engine, *g, player);
    return g;
  } catch (const LimitReached&) {
    return nullptr;
  }
}

PositionPtr after_random_play(Engine& engine, Random& random, PositionPtr g, int count) {
  for (; count > 0; --count) {
    const Positions options = g->options(engine, random.pick(players));
    if (!options.empty()) g = random.pick(options);
  }
  return g;
}

// Whose move a reader would take it for: that of the player who starts the line, or else of the
// first in the heading, or else of both.
std::vector<Player> movers_named(const std::string& heading, const std::string& line) {
  for (const Player player : players) {
    if (line.find(name_of(player)) == line.find_first_not_of(' ')) return {player};
  }
  const std::size_t left = heading.find("Left");
  const std::size_t right = heading.find("Right");
  if (left == right) return {Player::left, Player::right};
  return {left < right ? Player::left : Player::right};
}

// Returns how many moves the steps name.
int expect_legal_moves(Engine& engine, const std::vector<Step>& steps) {
  int count = 0;
  for (const Step& step : steps) {
    SCOPED_TRACE(step.text);
    if (!step.layout) {
      EXPECT_EQ(step.text.find("→"), std::string::npos);
      continue;
    }
    EXPECT_EQ(step.text, step.layout->text());
    for (const Step::Item& item : step.layout->items) {
      const bool tells_of_move =
          item.text.find("→") != std::string::npos || item.text.find("move ") != std::string::npos;
      EXPECT_EQ(item.move.has_value(), tells_of_move) << item.text;
      if (!item.move) continue;
      ++count;
      EXPECT_TRUE(item.text.find(item.move->action) != std::string::npos ||
                  item.text.find("move ") != std::string::npos);
      for (const Player player : movers_named(step.layout->lead, item.text)) {
        EXPECT_EQ(item.move->player.value_or(player), player);
        const Moves legal = item.move->from->moves(engine, player);
        EXPECT_NE(std::ranges::find(legal, item.move->action, &Move::action), legal.end())
            << name_of(player) << " cannot " << item.move->action;
      }
    }
  }
  return count;
}

int expect_legal_in_each_working(Engine& engine, const PositionPtr& g, const PositionPtr& other) {
  constexpr Notation book = Notation::book;
  SCOPED_TRACE(g->form(engine, book));
  int count = expect_legal_moves(engine, comparison_witness(engine, g, other, book));
  for (const Explanation& explanation :
       {explain_value(engine, *g, book), explain_moves(engine, *g, std::nullopt, book),
        explain_winning_moves(engine, *g, std::nullopt, book),
        explain_best_moves(engine, *g, Player::right, book),
        explain_misere_winner(engine, *g, book), explain_comparison(engine, other, g, book)}) {
    count += expect_legal_moves(engine, explanation.steps);
  }
  return count;
}

void expect_legal_from(Recorder& recorder, Random& random, const PositionPtr& start) {
  Engine& engine = recorder.engine;
  int count = 0;
  for (int trial = 0; trial < trials(4); ++trial) {
    const PositionPtr g = after_random_play(engine, random, start, trial % 4);
    count += expect_legal_in_each_working(engine, g, after_random_play(engine, random, start, 2));
  }
  const bool can_move = std::ranges::any_of(
      players, [&](Player player) { return !start->options(engine, player).empty(); });
  EXPECT_EQ(count > 0, can_move);
}

TEST(NamedMoves, AreLegalForThePlayerNamed) {
  on_large_stack([](Recorder& recorder) {
    Random random(11);
    for (const std::string_view script : starts) {
      const PositionPtr start = small_position(recorder, std::string(script));
      ASSERT_NE(start, nullptr) << script << '\n' << recorder.text();
      expect_legal_from(recorder, random, start);
    }
  });
}

TEST(NamedMoves, AreLegalInLoopyGames) {
  on_large_stack([](Recorder& recorder) {
    Random random(14);
    for (const std::string script :
         {R"(backsliding_toads_and_frogs("TT.F.F"))",
          R"(backsliding_toads_and_frogs("T.F|.TF") + *)", R"(fox_and_geese("G.G.|....|F..."))",
          R"(-fox_and_geese(".G.|...|.F.") + nim(2))",
          "loopy game f(n) = {f((n + 1) mod 3), 0 | f(2 * n mod 3)}\nf(1) - f(2)"}) {
      const PositionPtr start = small_position(recorder, script);
      ASSERT_NE(start, nullptr) << script << '\n' << recorder.text();
      expect_legal_from(recorder, random, start);
    }
  });
}

TEST(NamedMoves, AreLegalInTheExampleOfEachRuleset) {
  on_large_stack([](Recorder& recorder) {
    Random random(12);
    int rulesets = 0;
    const Registry registry = standard_registry();
    for (const Builtin& record : registry.all()) {
      const std::optional<ExampleCall> example = call_in_example(record);
      if (record.body == nullptr || !example) continue;
      if (const PositionPtr start = small_position(recorder, example->preamble + example->call)) {
        ++rulesets;
        expect_legal_from(recorder, random, start);
      }
    }
    EXPECT_GE(rulesets, 20);
  });
}

// Each winning move in a proof ends with a claim, such as "↑* + * + ↓ = 0".
TEST(NamedMoves, LeaveWhatTheProofSaysTheyLeave) {
  on_large_stack([](Recorder& recorder) {
    Random random(13);
    Engine& engine = recorder.engine;
    int claims = 0;
    const auto side = [&] {
      const PositionPtr start = small_position(recorder, std::string(random.pick(starts)));
      return after_random_play(engine, random, start, 3);
    };
    for (int trial = 0; trial < trials(40); ++trial) {
      const PositionPtr g = side();
      const PositionPtr h = random.one_in(2) ? value_position(g->value(engine)) : side();
      for (const Step& step : explain_comparison(engine, g, h, Notation::book).steps) {
        if (step.rule != "first move" || !step.layout) continue;
        for (const Step::Item& item : step.layout->items) {
          const std::size_t arrow = item.text.find("→ ");
          const bool is_opening = item.text.starts_with("Left:") || item.text.starts_with("Right:");
          if (is_opening || arrow == std::string::npos ||
              item.text.find("…") != std::string::npos) {
            continue;
          }
          const std::string claim = item.text.substr(arrow + std::string_view("→ ").size());
          recorder.run("check " + claim + (item.move->player == Player::left ? " ≥ 0" : " ≤ 0"));
          ASSERT_EQ(recorder.ending, Ending::finished) << recorder.text();
          EXPECT_TRUE(recorder.events.back().holds) << recorder.text();
          ++claims;
        }
      }
    }
    EXPECT_GT(claims, trials(40));
  });
}

TEST(NamedMoves, ComeWithTheBoardsThatTheyLeadTo) {
  on_large_stack([](Recorder& recorder) {
    recorder.run(R"(explain domineering("..|.#"))");
    const Step::Layout& moves = *recorder.events.back().explanation->steps.front().layout;
    EXPECT_EQ(std::get<GridFigure>(moves.figures.at(0)).rows[0][0].symbol, '.');
    EXPECT_EQ(std::get<GridFigure>(moves.items.at(0).figures.at(0)).rows[0][0].symbol, '#');

    recorder.run("explain 6 ⊕ 3");
    const Step::Table& table = *recorder.events.back().explanation->steps.front().layout->table;
    EXPECT_TRUE(table.has_total);
    EXPECT_EQ(table.rows.back(), (std::vector<std::string>{"nim-sum", "101"}));
  });
}

}  // namespace
}  // namespace upstar::test
