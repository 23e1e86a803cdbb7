#include "web/engine/play/tabletop.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <climits>
#include <functional>
#include <set>
#include <string>

#include "lang/calculator/calculator.hpp"
#include "tests/support/random.hpp"
#include "web/engine/play/rulesets.hpp"

namespace upstar::web {
namespace {

using testing::HasSubstr;

// "heap 2, counter 13" gives "2 13 ".
std::string numbers_in(const std::string& text) {
  std::string numbers;
  for (const char character : text + " ") {
    if (character >= '0' && character <= '9') {
      numbers += character;
    } else if (!numbers.empty() && numbers.back() != ' ') {
      numbers += ' ';
    }
  }
  return numbers;
}

class Tables : public testing::Test, private Host {
 protected:
  using Check = std::function<void(Tabletop&, Choice)>;

  Engine& engine() { return calculator_.engine(); }
  const Registry& registry() const { return calculator_.registry(); }

  // Plays random games, and shows `check` every gesture of every move on the way.
  void play(const std::string& script, const Check& check, int most_moves = INT_MAX) {
    SCOPED_TRACE(script);
    calculator_.perform([&] {
      Object start;
      calculator_.evaluate(script, "<test>", start);
      for (int game = 0; game < test::trials(2); ++game) {
        Tabletop table(engine(), calculator_.play(start, {})->position(), {random_.pick(players)});
        for (int made = 0; made < most_moves && !table.match().winner(); ++made) {
          const std::vector<Choice> choices = choices_at(table);
          for (const Choice choice : choices) check(table, choice);
          table = table.after(random_.pick(choices));
        }
      }
    });
  }

  static const Clicks& clicks_of(Tabletop& table, Choice choice) {
    return table.offers()[choice.move].gestures.at(choice.gesture).clicks;
  }
  static const std::vector<Spot>& spots_of(Tabletop& table, Choice choice) {
    return table.parts()[table.offers()[choice.move].part].surface->spots();
  }
  static std::string first_clicked(Tabletop& table, Choice choice) {
    return spots_of(table, choice)[clicks_of(table, choice).front()].name;
  }

 private:
  static std::vector<Choice> choices_at(Tabletop& table) {
    std::vector<Choice> choices;
    for (std::size_t move = 0; move < table.offers().size(); ++move) {
      const std::size_t gestures = table.offers()[move].gestures.size();
      EXPECT_GT(gestures, 0) << table.words_for({move});
      for (std::size_t gesture = 0; gesture < gestures; ++gesture) {
        choices.push_back({move, gesture});
      }
    }
    if (choices.empty()) throw Error("no move can be clicked");
    return choices;
  }

  void show(const Event& event) override { ADD_FAILURE() << event.text; }

  Calculator calculator_{*this};
  test::Random random_{14};
};

constexpr std::array heap_games = {"nim(3, 5, 2)",
                                   "kayles(7, 3)",
                                   "dawsons_kayles(9)",
                                   "dawsons_chess(10)",
                                   "row_nim(2, 5)",
                                   "officers(9)",
                                   "grundys_game(9, 4)",
                                   "treblecross(11, 4)",
                                   R"(octal("4.37")(7))",
                                   "subtraction([1, 2, 5])(7, 4)",
                                   "partizan_subtraction([1, 3], [2])(8)"};

constexpr std::array other_games = {
    "domineering(3, 4)",
    "domineering(1, 5)",
    "-domineering(3, 3)",
    "cram(5, 1) + 2 * cram(2, 3)",
    "clobber(3, 3)",
    R"(amazons("x..|.#o"))",
    R"(toads_and_frogs("TT..FF|T.F..F"))",
    R"(ski_jumps("L...|.R..|...R"))",
    R"(-toppling_dominoes("LRELLR"))",
    "traffic_jam(2)",
    R"(col("...|.L.|..."))",
    R"(snort("....|...."))",
    "nogo(2, 3)",
    R"(konane("xo.o.|ox.xo"))",
    R"(token_sliding("B...R|.B.R."))",
    "cutcake(3, 4)",
    "cutcake(1, 4)",
    "maundy_cake(4, 6)",
    "chomp(3, 4)",
    "southwest_queen(4, 3)",
    "southwest_queen(3, 0)",
    "col(cycle_graph(11))",
    R"(snort([["a", "and"], ["and", "vertex"], ["colour"]]))",
    "node_kayles(path_graph(7))",
    "arc_kayles(grid_graph(2, 3))",
    R"-(hackenbush(":A GRB:A + B(R, GB)"))-",
    "childish_hackenbush { ground -blue- a -red- b -blue- ground; a -red- c }"};

TEST_F(Tables, EachRulesetOnOfferIsABuiltIn) {
  for (const Ruleset& ruleset : rulesets())
    EXPECT_NE(registry().find(ruleset.name), nullptr) << ruleset.name;
}

TEST_F(Tables, EveryMoveIsMadeByClicksOnWhatIsStillThere) {
  const auto check = [&](Tabletop& table, Choice choice) {
    for (const std::size_t click : clicks_of(table, choice)) {
      const Spot& spot = spots_of(table, choice).at(click);
      EXPECT_NE(spot.name, "") << table.words_for(choice);
      EXPECT_NE(spot.look, Spot::Look::gone) << table.words_for(choice);
    }
    const PositionPtr expected = table.match().moves()[choice.move].result;
    EXPECT_EQ(table.after(choice).match().position()->value(engine()), expected->value(engine()));
  };
  for (const char* script : heap_games) play(script, check);
  for (const char* script : other_games) play(script, check);
  play("wythoff(4, 6)", check);
}

TEST_F(Tables, ALoopyPieceIsClickedAndThenItsTarget) {
  const auto check = [&](Tabletop& table, Choice choice) {
    const Clicks& clicks = clicks_of(table, choice);
    ASSERT_EQ(clicks.size(), 2) << table.words_for(choice);
    const Tabletop next = table.after(choice);
    const std::vector<Spot>& spots = next.parts().front().surface->spots();
    EXPECT_EQ(spots[clicks[0]].look, Spot::Look::plain);
    EXPECT_EQ(spots[clicks[1]].text, spots_of(table, choice)[clicks[0]].text);
  };
  play(R"(backsliding_toads_and_frogs("TT..FF|T.F..F"))", check, 20);
  play("fox_and_geese()", check, 10);  // too few for the fox to escape, and pass
}

TEST_F(Tables, TheSameClicksMakeOneMoveWhereTheyCan) {
  const auto check = [&](Tabletop& table, Choice choice) {
    for (std::size_t other = 0; other < choice.move; ++other) {
      const Tabletop::Offer& offer = table.offers()[other];
      if (offer.part != table.offers()[choice.move].part) continue;
      if (offer.move.action.find("topple") != std::string::npos) continue;
      EXPECT_EQ(std::ranges::count(offer.gestures, clicks_of(table, choice), &Gesture::clicks), 0)
          << table.words_for(choice);
    }
  };
  for (const char* script : heap_games) play(script, check);
  for (const char* script : other_games) play(script, check);
}

TEST_F(Tables, TheCountersThatAreShownAreTheHeapsThatAreLeft) {
  for (const char* script : heap_games) {
    play(script, [&](Tabletop& table, Choice choice) {
      const Tabletop next = table.after(choice);
      const Tabletop afresh(engine(), next.parts().front().position, {});
      const auto names_in = [](const Tabletop& each) {
        std::multiset<std::string> names;
        if (!each.parts().front().surface) return names;
        for (const Spot& spot : each.parts().front().surface->spots()) {
          const bool is_counter = spot.kind != Spot::Kind::seam && spot.kind != Spot::Kind::caption;
          // A strip's squares are called counters once an empty strip is among them.
          if (is_counter && spot.look == Spot::Look::plain) names.insert(numbers_in(spot.name));
        }
        return names;
      };
      EXPECT_EQ(names_in(next), names_in(afresh)) << table.words_for(choice);
    });
  }
}

TEST_F(Tables, TheDominoThatIsClickedIsTheOneThatIsToppled) {
  for (const char* row : {"LLLL", "LRRL", "EEE", "RLERL", "E"}) {
    play(fmt::format("toppling_dominoes(\"{}\")", row), [](Tabletop& table, Choice choice) {
      EXPECT_EQ("1 " + numbers_in(table.words_for(choice)),
                numbers_in(first_clicked(table, choice)));
    });
  }
}

TEST_F(Tables, TheEdgeThatIsClickedIsTheOneThatIsCut) {
  play(R"-(hackenbush(":A GRB:A + B(R, GB) + GG(G, R)"))-", [](Tabletop& table, Choice choice) {
    EXPECT_THAT(table.words_for(choice), HasSubstr("cut " + first_clicked(table, choice) + " ("));
  });
}

}  // namespace
}  // namespace upstar::web
