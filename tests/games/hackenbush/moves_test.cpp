#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "games/hackenbush/edge_list.hpp"
#include "games/hackenbush/green_cuts.hpp"
#include "games/hackenbush/string_reader.hpp"
#include "games/hackenbush/string_writer.hpp"
#include "games/presentation.hpp"
#include "games/shortcuts.hpp"
#include "tests/games/hackenbush/plain.hpp"
#include "values/support/errors.hpp"

namespace upstar::hackenbush {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class HackenbushMoves : public testing::Test {
 protected:
  PositionPtr position(std::string_view text) { return make_position(read_string(guard, text)); }

  std::vector<std::string> texts(const Moves& moves) {
    std::vector<std::string> all;
    for (const Move& move : moves) {
      all.push_back(move.action + ": " + move.result->form(engine, Notation::ascii));
    }
    return all;
  }

  std::string error_in(std::string_view text) {
    try {
      read_string(guard, text);
    } catch (const Error& error) {
      return error.what();
    }
    return "no error";
  }

  // One that makes the sum a close game.
  Value random_rest(Value g) {
    const Value small = random.one_in(2) ? store.nimber(random.between(0, 3))
                                         : random.value(store, random.between(0, 1));
    const Rational nudge = Rational::dyadic(random.between(-2, 2), random.between(0, 3));
    return store.add(small,
                     store.number((random.one_in(2) ? nudge : 0) - store.stop(g, Player::left)));
  }

  void expect_plain_winners(const Graph& graph, Player player) {
    const Picture picture = picture_of(guard, graph);
    PlainSearch plain(store, graph);
    const Value rest = random_rest(plain.value());
    std::vector<std::string> expected;
    for (const EdgeIndex cut : plain.legal_cuts(player)) {
      if (store.is_as_good(player, plain.value_after(cut), store.negate(rest))) {
        expected.push_back("cut " + describe_edge(picture, cut) + ": " +
                           form_of(guard, picture, Rules::ordinary, cut));
      }
    }
    const PositionPtr g = make_position(picture);
    SCOPED_TRACE(g->form(engine, Notation::ascii) + " + " + to_text(store, rest, Notation::ascii));
    EXPECT_EQ(texts(winning_moves_beside(engine, *g, player, rest)), expected);
    EXPECT_EQ(wins_moving_first(engine, *g, player, rest),
              wins_moving_first(player, store.outcome(store.add(plain.value(), rest))));
  }

  Engine engine{test::cache_size()};
  Store& store = engine.store();
  Guard& guard = engine.guard();
  test::Random random{4};
};

TEST_F(HackenbushMoves, EachCutLeadsWherePlainSearchSays) {
  for (int trial = 0; trial < test::trials(300); ++trial) {
    const Rules rules = random.pick(std::array{Rules::ordinary, Rules::childish});
    const Picture picture = random.one_in(3) ? picture_of(guard, random_graph(random, 5, 2, "BRG"))
                                             : read_string(guard, random_string(random, 7, "BRG"));
    const PositionPtr g = make_position(picture, rules);
    SCOPED_TRACE(g->form(engine, Notation::ascii));
    PlainSearch plain(store, picture.graph, rules);
    const Player player = random.pick(players);
    const Moves moves = g->moves(engine, player);
    const EdgeIndices cuts = plain.legal_cuts(player);
    ASSERT_EQ(moves.size(), cuts.size());
    for (std::size_t index = 0; index < cuts.size(); ++index) {
      ASSERT_EQ(moves[index].result->value(engine), plain.value_after(cuts[index]));
      ASSERT_EQ(after_cut(guard, picture, cuts[index]).graph.edges.size(),
                standing_edges(guard, picture.graph, cuts[index]).size());
    }
    Value total;
    for (const PositionPtr& part : g->parts(engine)) total = store.add(total, part->value(engine));
    ASSERT_TRUE(g->parts(engine).empty() || total == plain.value());
  }
}

TEST_F(HackenbushMoves, WinningCutsAgreeWithPlainSearch) {
  for (int trial = 0; trial < test::trials(1500) && !HasFailure(); ++trial) {
    const std::string_view palette = random.pick(std::array{"G", "BR", "BRG", "BRGGG"});
    const int size = random.between(1, 7);
    const Graph graph = random_graph(random, size, random.between(0, 2), palette);
    expect_plain_winners(graph, random.pick(players));
  }
}

TEST_F(HackenbushMoves, GreenCutsAgreeWithFusionAfterEachCut) {
  for (int trial = 0; trial < test::trials(150); ++trial) {
    const Graph graph = random_graph(random, 25, random.between(1, 12), "G");
    const Moves moves = make_position(picture_of(guard, graph))->moves(engine, Player::left);
    std::vector<EdgeIndices> expected(graph.edges.size());
    for (EdgeIndex cut = 0; cut < moves.size(); ++cut) {
      expected[store.as_nimber(moves[cut].result->value(engine))->word()].push_back(cut);
    }
    for (std::uint32_t heap = 0; heap < expected.size(); ++heap) {
      ASSERT_EQ(green_cuts_to(guard, graph, heap), expected[heap]) << trial;
    }
  }
}

TEST_F(HackenbushMoves, WinningCutsInHugePicturesComeFromTheory) {
  const std::string greens(100'001, 'G');
  const Moves middle =
      winning_moves_beside(engine, *position(":A " + greens + ":A"), Player::left, {});
  ASSERT_EQ(middle.size(), 1U);
  EXPECT_EQ(middle.front().action, "cut edge 50001 (green)");

  const Moves top = winning_moves_beside(
      engine, *position(std::string(100'000, 'B') + " + " + std::string(99'999, 'R')), Player::left,
      {});
  ASSERT_EQ(top.size(), 1U);
  EXPECT_EQ(top.front().action, "cut edge 100000 (blue)");
}

TEST_F(HackenbushMoves, ResultsAreWrittenAsThePictureWas) {
  EXPECT_THAT(texts(position("L(r, Lr) + E")->moves(engine, Player::right)),
              ElementsAre(R"-(cut edge 2 (red): hackenbush("LLr + E"))-",
                          R"-(cut edge 4 (red): hackenbush("L(r, L) + E"))-",
                          R"-(cut edge 5 (green): hackenbush("L(r, Lr)"))-"));
  EXPECT_THAT(texts(position(":A BR:{top} B:A")->moves(engine, Player::left)),
              ElementsAre(R"-(cut edge 1 (blue): hackenbush(":A B:{top} R"))-",
                          R"-(cut edge 3 (blue): hackenbush(":A BR:{top}"))-"));

  EdgeList list(guard, 3);
  list.add({list.vertex("ground"), list.vertex("a"), Colour::blue}, "B");
  list.add({list.vertex("a"), list.vertex("b"), Colour::red}, "R");
  list.add({list.vertex("a"), list.vertex("a \"b\""), Colour::red}, "R");
  EXPECT_THAT(
      texts(make_position(std::move(list).finish())->moves(engine, Player::right)),
      ElementsAre(
          R"-(cut edge 2 (red, from a to b): hackenbush([["ground", "a", "B"], ["a", "a \"b\"", "R"]]))-",
          R"-(cut edge 3 (red, from a to a "b"): hackenbush { ground -blue- a -red- b })-"));
}

TEST_F(HackenbushMoves, OnlyAGreenStalkIsANimHeap) {
  EXPECT_EQ(as_nim_heap(engine, *position("GGG")), Integer(3));
  EXPECT_EQ(as_nim_heap(engine, *position("")), Integer(0));
  for (const char* text : {"G(G, G)", "GB", "G + G", ":A GG:A"}) {
    EXPECT_EQ(as_nim_heap(engine, *position(text)), std::nullopt) << text;
  }
  EXPECT_TRUE(position("G(G, G)")->is_impartial(engine));
  EXPECT_FALSE(position("G(B, R)")->is_impartial(engine));
}

TEST_F(HackenbushMoves, AFigureKeepsNamesAndColours) {
  const auto figure =
      std::get<GraphFigure>(figures_of(engine, *position("BR:X"), Notation::book).at(0));
  EXPECT_TRUE(figure.is_grounded);
  EXPECT_EQ(figure.vertices.at(2).name, "X");
  EXPECT_EQ(figure.edges.at(1).from, 1U);
  EXPECT_EQ(figure.edges.at(1).ink, Ink::red);
}

TEST_F(HackenbushMoves, AMalformedStringNamesTheCharacter) {
  EXPECT_THAT(error_in("BXR"), HasSubstr("\"X\" at character 2"));
  EXPECT_THAT(error_in("B:{é}↑"), HasSubstr("\"↑\" at character 6"));
  EXPECT_THAT(error_in("B\x02"), HasSubstr("U+0002"));
  EXPECT_THAT(error_in("BR \n BB"), HasSubstr("is ambiguous: write \"RB\" for one stalk"));
  EXPECT_THAT(error_in("B(R(B)"), HasSubstr("character 2 of the picture is never closed"));
  EXPECT_THAT(error_in("BR)"), HasSubstr("character 3 of the picture has no \"(\""));
  EXPECT_THAT(error_in("B(R)G"), HasSubstr("\"G\" at character 5"));
  EXPECT_THAT(error_in("B:"), HasSubstr("needs a name"));
  EXPECT_THAT(error_in("B:{a"), HasSubstr("is never closed"));
  EXPECT_THAT(error_in("B:{}"), HasSubstr("has no name"));
  EXPECT_THAT(error_in("B + :X R"), HasSubstr("edge 2 (red) has no path to the ground"));
  EXPECT_EQ(error_in("B + :X R + G:X"), "no error");
}

}  // namespace
}  // namespace upstar::hackenbush
