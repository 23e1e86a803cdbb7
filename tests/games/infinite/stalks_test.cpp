#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <string>

#include "games/analysis.hpp"
#include "games/compose.hpp"
#include "games/infinite/hackenbush.hpp"
#include "games/pictures/repeats.hpp"
#include "games/shortcuts.hpp"
#include "tests/support/random.hpp"

namespace upstar::infinite {
namespace {

class InfiniteGames : public testing::Test {
 protected:
  PositionPtr picture(const std::string& text) { return hackenbush_position(engine.guard(), text); }
  Surreal number_of(const std::string& text) { return value_of(engine, *picture(text)).number(); }
  Surreal omega_to(const Surreal& x) { return Surreal::omega_to(engine.guard(), x); }

  std::string letters(std::string_view colours, int least, int most) {
    std::string text;
    for (int count = random.between(least, most); count > 0; --count) text += random.pick(colours);
    return text;
  }

  std::string any_stalk(std::string_view colours) {
    std::string text = letters(colours, 0, 2) + "[" + letters(colours, 1, 3) + "]";
    if (random.one_in(3)) text += "[" + letters(colours, 1, 2) + "]";
    return text + letters(colours, 0, 2);
  }

  std::string any_plant() {
    switch (random.between(0, 5)) {
      case 0:
        return any_stalk("G");
      case 1:
        return "G(" + any_stalk("G") + ", " + any_stalk("G") + ", GG)";
      case 2:
        return letters("BR", 1, 2) + "(" + any_stalk("BR") + ", " + letters("BRG", 1, 3) + ")";
      case 3:
        return any_stalk("BR") + any_stalk("G");
      default:
        return any_stalk("BR");
    }
  }

  Surreal any_ordinal() {
    Surreal heap;
    for (int degree = 0; degree < 3; ++degree) heap += omega_to(degree) * random.between(0, 3);
    return heap;
  }

  Engine engine{test::cache_size()};
  Store& store = engine.store();
  test::Random random{16};
};

// Left's cuts leave less than the whole and Right's more, and they close in on it.
TEST_F(InfiniteGames, AStalkLiesBetweenItsLongFiniteTruncations) {
  for (int trial = 0; trial < test::trials(100); ++trial) {
    const std::string start = letters("BR", 0, 6);
    const std::string body = letters("BR", 1, 5);
    const Surreal whole = number_of(fmt::format("{}[{}]", start, body));
    std::string edges = start;
    while (edges.size() < 90) edges += body;
    SCOPED_TRACE(edges);
    for (std::size_t height = 70; height < 80; ++height) {
      const Rational cut = *store.as_number(picture(edges.substr(0, height))->value(engine));
      ASSERT_EQ(whole > cut, edges[height] == 'B');
      const bool has_both = edges.find_first_not_of(edges.front()) != std::string::npos;
      ASSERT_EQ(abs(whole - cut) < Rational::dyadic(1, 60), has_both);
    }
  }
}

TEST_F(InfiniteGames, ATreeIsCloseToItsLongFiniteTruncation) {
  for (int trial = 0; trial < test::trials(50); ++trial) {
    const std::string stem = letters("BR", 1, 3);
    const std::string twig = letters("BR", 1, 3);
    const std::string body = "BR" + letters("BR", 0, 3);
    std::string edges;
    while (edges.size() < 80) edges += body;
    const auto tree = [&](const std::string& branch) {
      return number_of(fmt::format("{}({}, {})", stem, twig, branch));
    };
    ASSERT_LT(abs(tree("[" + body + "]") - tree(edges)), Rational::dyadic(1, 60));
  }
}

TEST_F(InfiniteGames, ANumberComesBackFromItsStalk) {
  const std::array<Surreal, 7> exponents = {2,           1, Rational(1, 2), 0, -1, Rational(-5, 4),
                                            -omega_to(1)};
  for (int trial = 0; trial < test::trials(150); ++trial) {
    Surreal x;
    for (int terms = random.between(1, 3); terms > 0; --terms) {
      x += omega_to(random.pick(exponents)) * Rational(random.between(-9, 9), random.between(1, 7));
    }
    const InfiniteValue g(store, x, random.one_in(4) ? any_ordinal() : 0);
    ASSERT_EQ(value_of(engine, *picture(*stalk_worth(store, g))), g);
  }
}

// A long blue stalk, a thin one and a large nimber stand in for ω, 1/ω and *ω beside a small game.
TEST_F(InfiniteGames, OutcomesAgreeWithFiniteStandIns) {
  for (int trial = 0; trial < test::trials(300); ++trial) {
    const Value g = random.one_in(2) ? random.value(store, 2) : random.all_small_value(store, 3);
    const int large = random.one_in(4) ? random.between(-1, 1) : 0;
    const int small = random.between(-1, 1);
    const int thirds = random.one_in(3) ? random.between(-2, 2) : 0;
    const bool has_star = random.one_in(2);
    const InfiniteValue exact(store,
                              omega_to(1) * large + omega_to(-1) * small + Rational(thirds, 3),
                              has_star ? omega_to(1) : 0, g);
    const Leaf near{.number = Rational(500 * large) + Rational::dyadic(small, 20) +
                              Rational::dyadic(341 * thirds, 10),
                    .nimber = has_star ? 64 : 0};
    const Value negative = store.negate(store.leaf(near));
    ASSERT_EQ(relation_of(outcome(store, exact)), store.compare(g, negative))
        << to_text(store, exact, Notation::book);
  }
}

TEST_F(InfiniteGames, WhoeverWinsHasAMoveThatWins) {
  for (int trial = 0; trial < test::trials(150); ++trial) {
    const PositionPtr plants = picture(any_plant() + (random.one_in(2) ? " + " + any_plant() : ""));
    // The rest nearly cancels it, so that few moves win.
    const InfiniteValue worth = value_of(engine, *plants);
    const Surreal nudge = omega_to(random.between(-3, 0)) * Rational(random.between(-1, 1), 5);
    const PositionPtr g =
        sum_position({plants, number_position(engine, nudge - worth.number()),
                      random.one_in(2) ? nimber_position(engine, any_ordinal())
                                       : value_position(random.all_small_value(store, 2))});
    SCOPED_TRACE(g->form(engine, Notation::book));
    for (const Player player : players) {
      for (const PositionPtr& game : {g, negative_position(g)}) {
        const Moves moves = upstar::winning_moves(engine, *game, player);
        ASSERT_EQ(!moves.empty(), upstar::wins_moving_first(player, outcome(engine, *game)));
        for (const Move& move : moves) {
          ASSERT_FALSE(upstar::wins_moving_first(opponent(player), outcome(engine, *move.result)));
        }
      }
    }
  }
}

TEST_F(InfiniteGames, AHeapOnABlueEdgeOnAGreenOneCanBeLowered) {
  for (int trial = 0; trial < test::trials(50); ++trial) {
    const std::string plant = "G(B" + any_stalk("G") + ", R" + letters("G", 0, 2) + ")";
    const PositionPtr g =
        sum_position({picture(plant), value_position(store.nimber(random.between(0, 20)))});
    for (const Player player : players) {
      const Moves moves = upstar::winning_moves(engine, *g, player);
      ASSERT_EQ(moves.size(), 1U) << plant;
      ASSERT_EQ(outcome(engine, *moves.front().result), Outcome::previous) << plant;
    }
  }
}

// With counts below 4, a heap of aω² + bω + c plays like one of 16a + 4b + c.
TEST_F(InfiniteGames, OrdinalNimHasTheWinningMovesOfItsFiniteImage) {
  const auto image_of = [](const Surreal& heap) {
    Integer size;
    for (const auto& [exponent, count] : heap.numerator()) {
      size += count.numerator() * power(Integer(4), exponent.as_rational()->numerator());
    }
    return Surreal(size);
  };
  for (int trial = 0; trial < test::trials(100); ++trial) {
    const std::vector<Surreal> heaps = {any_ordinal(), any_ordinal(), any_ordinal()};
    std::vector<Surreal> images;
    std::ranges::transform(heaps, std::back_inserter(images), image_of);
    const PositionPtr g = nim_position(engine, heaps);
    const PositionPtr finite = nim_position(engine, images);
    ASSERT_EQ(image_of(*value_of(engine, *g).as_nimber(store)),
              *store.as_nimber(finite->value(engine)));
    ASSERT_EQ(upstar::winning_moves(engine, *g, Player::left).size(),
              upstar::winning_moves(engine, *finite, Player::left).size());
  }
}

TEST_F(InfiniteGames, RepeatsAreDrawnWithEverShorterEdges) {
  const std::vector<pictures::Stretch> edges = pictures::stretches_of("[RBB]");
  ASSERT_GT(edges.size(), 12U);
  for (std::size_t index = 1; index < edges.size(); ++index) {
    EXPECT_EQ(edges[index].ink, index % 3 == 0 ? Ink::red : Ink::blue);
    EXPECT_EQ(edges[index].start, edges[index - 1].end);
    EXPECT_LT(edges[index].end - edges[index].start, edges[index - 1].end - edges[index - 1].start);
  }
  EXPECT_EQ(pictures::first_inks_of("[R[BR]]", 4),
            (std::vector{Ink::red, Ink::blue, Ink::red, Ink::blue}));
}

}  // namespace
}  // namespace upstar::infinite
