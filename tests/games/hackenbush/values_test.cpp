#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "games/analysis.hpp"
#include "games/hackenbush/dyadic.hpp"
#include "games/hackenbush/string_reader.hpp"
#include "tests/games/hackenbush/plain.hpp"
#include "values/operations.hpp"
#include "values/support/errors.hpp"
#include "values/surreal.hpp"

namespace upstar::hackenbush {
namespace {

class HackenbushValues : public testing::Test {
 protected:
  PositionPtr position(const Graph& graph, Rules rules = Rules::ordinary) {
    return make_position(picture_of(engine.guard(), graph), rules);
  }
  Value value(std::string_view text, Rules rules = Rules::ordinary) {
    return make_position(read_string(engine.guard(), text), rules)->value(engine);
  }
  Value number(const Integer& numerator, std::size_t exponent) {
    return store.number(Rational::dyadic(numerator, exponent));
  }

  void expect_plain_value(const Graph& graph, Rules rules = Rules::ordinary) {
    const PositionPtr g = position(graph, rules);
    ASSERT_EQ(g->value(engine), PlainSearch(store, graph, rules).value())
        << g->form(engine, Notation::ascii);
  }
  void expect_plain_values(int count, int tree_edges, int extra, std::string_view palette,
                           Rules rules = Rules::ordinary) {
    for (int trial = 0; trial < test::trials(count) && !HasFailure(); ++trial) {
      const int size = random.between(1, tree_edges);
      expect_plain_value(random_graph(random, size, random.between(0, extra), palette), rules);
    }
  }

  static std::string repeated(std::string_view text, int times) {
    std::string all;
    for (int count = 0; count < times; ++count) all += text;
    return all;
  }

  Engine engine{test::cache_size()};
  Store& store = engine.store();
  test::Random random{3};
};

TEST_F(HackenbushValues, TreesAgreeWithPlainSearch) {
  expect_plain_values(400, 10, 0, "BR");
  expect_plain_values(600, 9, 0, "BRG");
}

TEST_F(HackenbushValues, GreenGraphsAgreeWithPlainSearch) { expect_plain_values(400, 6, 3, "G"); }

TEST_F(HackenbushValues, BlueRedGraphsAgreeWithPlainSearch) {
  expect_plain_values(600, 6, 4, "BR");
  expect_plain_values(200, 6, 4, "BRRR");
  expect_plain_values(20, 10, 3, "BR");
}

TEST_F(HackenbushValues, MixedGraphsAgreeWithPlainSearch) {
  expect_plain_values(600, 6, 3, "BRG");
  expect_plain_values(400, 6, 3, "BRGGGG");
}

TEST_F(HackenbushValues, ChildishGraphsAgreeWithPlainSearch) {
  expect_plain_values(300, 6, 3, "BR", Rules::childish);
  expect_plain_values(500, 6, 3, "BRG", Rules::childish);
}

TEST_F(HackenbushValues, EveryShortCycleAgreesWithPlainSearch) {
  for (Vertex length = 2; length <= 9; ++length) {
    for (unsigned reds = 0; reds < 1U << length; ++reds) {
      Graph cycle{length, {}};
      for (Vertex from = 0; from < length; ++from) {
        const Colour colour = (reds >> from) % 2 == 0 ? Colour::blue : Colour::red;
        cycle.edges.push_back({from, (from + 1) % length, colour});
      }
      expect_plain_value(cycle);
    }
  }
}

TEST_F(HackenbushValues, RedwoodFurnitureAgreesWithPlainSearch) {
  for (int trial = 0; trial < test::trials(150) && !HasFailure(); ++trial) {
    const int size = random.between(0, 4);
    const int extra = random.between(0, 3);
    expect_plain_value(random_furniture(random, size, extra, random.between(2, 3)));
  }
}

// Too large for plain search, but the value must still be the one that its options make.
TEST_F(HackenbushValues, LargerPicturesFollowFromTheirOptions) {
  for (int trial = 0; trial < test::trials(12); ++trial) {
    const std::string stalk = repeated(random.pick(std::array{"BR", "RBB", "RB"}), 40);
    const std::string text = ":A " + random_string(random, 3, "BR") + " + BR:X B:Y R:A + :X " +
                             stalk + " + :Y " + random_string(random, 2, "BR");
    for (const PositionPtr& g : {make_position(read_string(engine.guard(), text)),
                                 position(random_graph(random, 12, 5, "BR")),
                                 position(random_furniture(random, 7, 3, 4))}) {
      PerPlayer<std::vector<Value>> options;
      for (const Player player : players) {
        for (const Move& move : g->moves(engine, player)) {
          options[player].push_back(move.result->value(engine));
        }
      }
      ASSERT_EQ(g->value(engine), store.make(options.left, options.right))
          << g->form(engine, Notation::ascii);
    }
  }
}

TEST_F(HackenbushValues, DyadicArithmeticAgreesWithRationals) {
  const auto any_number = [&] {
    const Integer digits = (Integer(random.bits()) << 64) + random.bits();
    const int exponent = random.pick(std::array{0, 1, 5, 63, 64, 65, 66, 127, 128});
    return Rational::dyadic(digits >> (128 - exponent), exponent) + random.between(-70, 70);
  };
  for (int trial = 0; trial < test::trials(2000); ++trial) {
    const Rational x = any_number();
    const Rational y =
        random.one_in(4) ? Rational::dyadic(1, random.between(0, 90)) - x : any_number();
    ASSERT_EQ((Dyadic(x) += Dyadic(y)), Dyadic(x + y));
    ASSERT_EQ((-Dyadic(x)).to_rational(), -x);
    ASSERT_EQ(Dyadic(x) < -Dyadic(y), x < -y);
    for (const Player player : players) {
      Dyadic grown(x);
      grown.stand_on(colour_of(player));
      ASSERT_EQ(grown, Dyadic(ordinal_sum(Rational(player == Player::left ? 1 : -1), x)));
      grown.step_off(colour_of(player));
      ASSERT_EQ(grown, Dyadic(x));
      const std::optional<Rational> option = number_option(x, player);
      ASSERT_EQ(Dyadic(x).option(player), option ? std::optional(Dyadic(*option)) : std::nullopt);
    }
  }
}

TEST_F(HackenbushValues, DepthCostsNoStack) {
  constexpr int depth = 300'000;
  EXPECT_EQ(value("B" + repeated("R", depth)), number(1, depth));
  EXPECT_EQ(value(repeated("G", depth)), store.nimber(depth));
  EXPECT_EQ(value(repeated("B(B,", depth) + "G" + repeated(")", depth)),
            store.add(store.integer(std::int64_t{2} * depth), store.star()));
  EXPECT_EQ(value(":A B" + repeated("R", 2 * 5000) + "B:A"), number(1, 4999));
  EXPECT_EQ(value(repeated("B", 5000) + "RR", Rules::childish), store.integer(-1));
}

TEST_F(HackenbushValues, ManyLikeEdgesAreNoBurden) {
  const Value two_edges = value(":A G:X + G:X + :X " + repeated("B", 70));
  const Value flower = ordinal_sum(store, store.star(), store.integer(70));
  EXPECT_TRUE(store.leq(flower, store.options(two_edges, Player::right).front()));
  EXPECT_EQ(value("R(" + repeated("B,", 70) + "B)", Rules::childish), store.integer(70));
}

TEST_F(HackenbushValues, TheBlueRedSearchVisitsFewPositions) {
  const std::string_view bed =
      ":0 BR:2 RR:4 R:a R:6; :2 RR:6; :2 RR:8; :0 BR:4; :a R:b; :0 BR:d RR:8; :d RR:g;"
      ":0 BR:6; :0 BR:b R:j R:8; :j R:g; :0 BR:8; :0 BR:g";
  EXPECT_EQ(value(bed), number(1, 7));
  EXPECT_LE(engine.statistics().positions, 400U);

  engine.statistics() = {};
  for (int count = 0; count < 10; ++count)
    position(random_graph(random, 15, 7, "BR"))->value(engine);
  EXPECT_LE(engine.statistics().positions, 28'000U);
}

TEST_F(HackenbushValues, AnInterruptLeavesTheTablesSound) {
  for (int trial = 0; trial < test::trials(150); ++trial) {
    const Graph graph = random_graph(random, 5, 4, random.pick(std::array{"BR", "BRGG"}));
    engine.guard().interrupt_after(random.between(30, 400));
    try {
      position(graph)->value(engine);
    } catch (const Interrupted&) {
      engine.guard().cancel_interrupt();
    }
    engine.guard().interrupt_after(0);
    expect_plain_value(graph);
  }
}

TEST_F(HackenbushValues, ALimitNamesTheBlock) {
  Graph graph{13, {{0, 1, Colour::green}}};
  for (Vertex from = 1; from <= 12; ++from) {
    for (Vertex to = from + 1; to <= 12; ++to) {
      graph.edges.push_back({from, to, (from + to) % 2 == 0 ? Colour::blue : Colour::red});
    }
  }
  const PositionPtr g = position(graph);
  const Guard::Watch watch(engine.guard(), {.seconds = 0.05});
  EXPECT_THAT([&] { g->value(engine); }, testing::ThrowsMessage<LimitReached>(testing::HasSubstr(
                                             "too large has 66 edges, the first being edge ")));
}

}  // namespace
}  // namespace upstar::hackenbush
