#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <stdexcept>
#include <upstar/games.hpp>

namespace upstar::games {
namespace {

TEST(InstalledValues, DoArithmetic) {
  const values::Context context;
  const Value star = context.nimber(1);
  EXPECT_EQ(context.form({context.number(9)}, {context.number(10)}), context.number(19, 2));
  EXPECT_EQ(context.form({context.number(0)}, {context.up()}), context.up() * 2 + star);
  EXPECT_EQ((context.number("-19/2") - context.up()).text(Notation::ascii), "-19/2v");
  EXPECT_EQ((-context.number("36893488147419103232")).text(), "-36893488147419103232");
  EXPECT_EQ((context.nimber(UINT64_MAX) + star).text(), "*18446744073709551614");
}

TEST(InstalledValues, ArePartlyOrdered) {
  const values::Context context;
  const Value up = context.up();
  EXPECT_GT(up, context.number(0));
  EXPECT_LT(up, context.number(1, 1024));
  EXPECT_LE(up, up);
  EXPECT_EQ(up <=> context.nimber(1), std::partial_ordering::unordered);
  EXPECT_EQ(up.outcome(), Outcome::left);
  EXPECT_EQ((-up).outcome(), Outcome::right);
  EXPECT_EQ(context.nimber(2).outcome(), Outcome::next);
  EXPECT_EQ((up - up).outcome(), Outcome::previous);
}

TEST(InstalledValues, HaveOptionsAndTemperatures) {
  const values::Context context;
  const Value hot = context.form({context.number(3), context.number(1)}, {context.number(0)});
  EXPECT_THAT(hot.options(Player::left), testing::ElementsAre(context.number(3)));
  EXPECT_THAT(hot.options(Player::right), testing::ElementsAre(context.number(0)));
  EXPECT_FALSE(hot.is_number());
  EXPECT_TRUE(hot.mean().is_number());
  EXPECT_EQ(hot.mean().text(), "1½");
  EXPECT_THAT(hot.temperature().text(Notation::latex), testing::HasSubstr("frac"));
}

TEST(InstalledPositions, HaveTheValuesOfTheirRules) {
  const Context context;
  EXPECT_EQ(context.hackenbush("BR").value(), context.number(1, 2));
  EXPECT_EQ(context.nim({3, 4}).value(), context.nimber(7));
  EXPECT_EQ(context.octal("0.77", {5}).value(), context.nimber(4));
  EXPECT_EQ(context.domineering(2, 2).value().text(), "±1");
  EXPECT_EQ((-context.domineering(".|.")).value().text(), "-1");
  EXPECT_EQ(context.toads_and_frogs("T.TFF").value(), context.up());
  EXPECT_EQ(context.clobber("xxo").value(), context.up());
  EXPECT_EQ(context.amazons("x..").value(), context.number(2));
}

TEST(InstalledPositions, HaveMovesAndOutcomes) {
  const Context context;
  const Position game = context.nim({2}) + context.position(context.nimber(1));
  EXPECT_EQ(game.moves(Player::right).size(), 3);
  const std::vector<Move> wins = game.winning_moves(Player::left);
  ASSERT_EQ(wins.size(), 1);
  EXPECT_EQ(wins.front().result.outcome(), Outcome::previous);
  EXPECT_EQ(wins.front().result.misere_outcome(), Outcome::next);
  EXPECT_EQ(wins.front().result.form(), "nim(1) + *");
}

TEST(InstalledTypes, OutliveTheirContext) {
  EXPECT_EQ([] { return values::Context().up(); }().text(), "↑");
  EXPECT_EQ([] { return Context().nim({5}); }().value().text(), "*5");
}

TEST(InstalledTypes, RefuseBadInput) {
  const Context context;
  const Context other;
  EXPECT_THROW(context.number(1, 3), std::runtime_error);
  EXPECT_THROW(context.number(1, 0), std::runtime_error);
  EXPECT_THROW(context.number("1/two"), std::runtime_error);
  EXPECT_THROW(context.hackenbush("BX"), std::runtime_error);
  EXPECT_THROW(context.up() + other.up(), std::runtime_error);
  EXPECT_THROW(context.position(other.up()), std::runtime_error);
  EXPECT_THROW(context.nim({1}) + other.nim({1}), std::runtime_error);
}

}  // namespace
}  // namespace upstar::games
