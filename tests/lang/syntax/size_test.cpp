#include <gmock/gmock.h>

#include <array>
#include <utility>

#include "tests/lang/syntax/reading.hpp"
#include "values/support/limits.hpp"

namespace upstar::test {
namespace {

// What goes before and after `0` to nest it once more.
constexpr auto nestings = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"{", "|}"},
    {"<|", ">"},
    {"{", "}"},
    {"(", ")"},
    {"[", "]"},
    {"f(", ")"},
    {"-", ""},
    {"±", ""},
    {"⧾", ""},
    {"not ", ""},
    {"x -> ", ""},
    {"n^", ""},
    {"", ".f"},
    {"", "[1]"},
    {"if c then ", " end"},
    {"while c do ", " end"},
    {"def f() ", " end"},
});

TEST(Size, EveryKindOfNestingIsReadUpToTheLimitAndNoFurther) {
  for (const auto& nesting : nestings) {
    const std::string_view before = nesting.first;
    const std::string_view after = nesting.second;
    const auto nested = [&](std::size_t depth) {
      return repeated(before, depth) + "0" + repeated(after, depth);
    };
    EXPECT_EQ(complaint_about(nested(limits::nested_brackets)), "no error") << before << after;
    const auto error = error_in(nested(limits::nested_brackets + 1));
    ASSERT_TRUE(error) << before << after;
    EXPECT_TRUE(error->is_limit());
    EXPECT_THAT(error->what(), testing::HasSubstr("limit of 10,000 nested"));
  }
}

TEST(Size, AMillionOpenersAreRefused) {
  for (const char* opener : {"{", "<", "-"}) {
    EXPECT_THAT(complaint_about(repeated(opener, 1'000'000)),
                testing::HasSubstr("1:10001: this passes the limit"));
  }
}

TEST(Size, ALongSumIsOneNode) {
  const syntax::Script script = parsed("1" + repeated("+1", 100'000));
  const auto* sum = std::get<syntax::Evaluate>(script.body.at(0)->node).expression;
  EXPECT_EQ(std::get<syntax::Chain>(sum->node).links.size(), 100'000);
}

TEST(Size, ANumeralPastTheLimitHasAPlace) {
  const auto error = error_in("1 + " + repeated("9", limits::number_bits / 3));
  ASSERT_TRUE(error);
  EXPECT_TRUE(error->is_limit());
  EXPECT_EQ(error->span().begin, 4);
}

TEST(Size, ParsingCanBeInterrupted) {
  Guard guard;
  guard.interrupt_after(100);
  const auto source = std::make_shared<const syntax::Source>("test", repeated("1\n", 1000));
  EXPECT_THROW(syntax::parse(source, guard), Interrupted);
}

}  // namespace
}  // namespace upstar::test
