#include <gmock/gmock.h>

#include <initializer_list>

#include "tests/lang/syntax/reading.hpp"

namespace upstar::test {
namespace {

using testing::HasSubstr;

// Each case is a script, then fragments of its "line:column: message".
void expect_complaints(std::initializer_list<std::initializer_list<const char*>> cases) {
  for (const auto& fragments : cases) {
    const char* text = *fragments.begin();
    const std::string complaint = complaint_about(text);
    for (const auto* fragment = fragments.begin() + 1; fragment != fragments.end(); ++fragment) {
      EXPECT_THAT(complaint, HasSubstr(*fragment)) << text;
    }
  }
}

TEST(Mistakes, AmbiguousInputShowsBothSpellings) {
  expect_complaints({
      {"1*-1", "ambiguous", "`1 * -1`", "`1* - 1`"},
      {"2*↑", "ambiguous", "`2 * ↑`", "`2* + ↑`"},
      {"↑*n", "ambiguous", "`↑ * n`", "`↑ + *n`"},
      {"3*2^n", "ambiguous", "`3 * 2^n`", "`3 + *(2^n)`"},
      {"x^2*3", "ambiguous", "`x^2 * 3`", "`x^2 + *3`"},
      {"n/2*3", "ambiguous", "`n/2 * 3`", "`n/2 + *3`"},
      {"n div 2*3", "ambiguous", "`n div 2 * 3`"},
      {"n*2*3", "ambiguous", "`n*2 * 3`"},
      {"2*3*n", "ambiguous", "`2 * 3*n`"},
      {"2*3/4", "ambiguous", "`2 * 3/4`"},
      {"2 *3", "ambiguous", "`2 * 3`", "`2 + *3`"},
      {"{1|0}*2", "ambiguous", "`{1|0} * 2`", "`{1|0} + *2`"},
      {"g* - 1", "ambiguous", "`g * - 1`", "`g + * - 1`"},
      {"n/2*", "ambiguous", "`n/2 + *`", "`n/(2*)`"},
      {"{2^3*|}", "ambiguous", "`2^3 + *`", "`2 + ↑3*`"},
      {"{-1^3|0}", "ambiguous", "`1 ^ 3`", "`1+↑3`"},
      {"2+-1", "ambiguous", "`2 +- 1`", "`2 + -1`"},
      {"9 1/2^n", "ambiguous", "`(9 1/2)^n`", "`9 + 1/2^n`"},
      {"[2 3/2]", "ambiguous", "comma"},
      {"-1↑.value", "ambiguous", "`-(1↑.value)`"},
      {"1 + 1\n{1|0|-1}", "2:5:", "ambiguous", "`{a||b|c}`", "`{a|b||c}`"},
      {"{1||2|3||4}", "1:8:", "ambiguous"},
      {"1/3*2", "dyadic", "`1/3 * 2`"},
  });
}

TEST(Mistakes, EqualsSignMustBeClear) {
  expect_complaints({
      {"xs = [1]\nf(xs)[1] = 0", "2:10:", "cannot be assigned"},
      {"a = b = 0", "1:7:", "`==`", "check"},
      {"for k in xs do f(k) = 1 end", "1:16:", "thrown away"},
      {"def f(x)\n  x == 1\n  x\nend", "2:3:", "thrown away"},
      {"while c do if d then a < b end end", "1:22:", "thrown away"},
      {"def f(x)\n  x = 0\nend", "2:3:", "ends in an assignment"},
      {"def f(x) = if c then x = 0 else false end", "1:22:", "ends in an assignment"},
      {"a = (b = 0); (xs[1] = 0); xs[1] == 0; if c then x = 0 end", "no error"},
      {"def f(x)\n  if c then x = 0 end\n  x == 1\nend", "no error"},
  });
}

TEST(Mistakes, NamesMustBeFree) {
  expect_complaints({
      {"v = 3", "1:1:", "down"},
      {"for v2 in xs do end", "1:5:", "down"},
      {"def f(vv) = 1", "1:7:", "down"},
      {"(u, v) -> u", "1:5:", "down"},
      {"mod = 3", "keyword"},
      {"end = 3", "keyword"},
      {"def f(a, a) = 1", "1:10:", "two parameters"},
      {"(a, a) -> 1", "1:5:", "two parameters"},
  });
}

TEST(Mistakes, JumpsMustHaveSomewhereToGo) {
  expect_complaints({
      {"return 1", "function"},
      {"break", "loop"},
      {"while c do def f() continue end end", "loop"},
      {"def f() = x -> if x then return 1 end", "function"},
  });
}

TEST(Mistakes, UnclosedThingsAreShownWhereTheyOpen) {
  expect_complaints({
      {"{1|0", "1:1:", "`}`"},
      {"x = f(1, [2\n", "1:10:", "`]`"},
      {"g = {1|0\nh = 2\nprint(h)", "1:5:", "never closed"},
      {"[1\n 2]", "2:2:", "line 1, column 1"},
      {"(1]", "1:3:", "`)`"},
      {"↑ + \"abc", "1:5:", "string"},
      {"def f(x)\n  x", "1:1:", "`end`"},
      {"if a then 1 else if b then 2 end", "1:1:", "elif"},
      {"1)", "1:2:", "closes no bracket"},
      {"def f(x) = x\nend", "2:1:", "closes no block"},
      {"1 +\n", "1:4:", "after `+`"},
      {"for k in 1..3\n  print(k)\nend", "1:14:", "`do`"},
  });
}

TEST(Mistakes, HabitsFromElsewhereGetAHint) {
  expect_complaints({
      {"k == 1 || k == 2", "1:8:", "`or`"},
      {"{k for k in xs if k == 1 || k == 2}", "`or`"},
      {"n // 2", "`div`", "`#`"},
      {"a && b", "`and`"},
      {"!a", "`not`"},
      {"n % 2", "`mod`"},
      {"2**3", "`a^b`"},
      {"x += 1", "`x = x + 1`"},
      {"if x > 0:\n  1", "1:9:", "`then`"},
      {"for k in xs: print(k)", "`do`"},
      {"if (x) { 1 }", "then"},
      {"def f(x):\n  x", "no colon"},
      {"print 1", "parentheses"},
      {"lambda x: x", "->"},
      {"'BR'", "double quotes"},
      {"xs[2..]", "both ends"},
      {"x not in xs", "`not (x in xs)`"},
      {"[a if c else b for a in xs]", "`if c then a else b end`"},
      {"sum(k for k in xs)", "square brackets"},
      {"/* note */", "`#`"},
      {"2n", "`2 * n`"},
      {"2(3)", "`2 * (3)`"},
      {"1e9", "10^"},
      {"n²", "`x^2`"},
      {"(1, 2)", "square brackets"},
  });
}

TEST(Mistakes, SlipsInNotationGetAHint) {
  expect_complaints({
      {"{1|0}*", "`g + *`"},
      {"2* 3", "`2 * 3`"},
      {"{1 *|0}", "`1*`"},
      {"{+1|0}", "no sign"},
      {"f(1,,2)", "1:5: expected a value"},
      {"* n", "`*n`"},
      {"↑n", "`n * ↑`"},
      {"1 ↑", "`+`"},
      {"↑⁰", "from 1"},
      {"1/0*", "zero"},
      {"0|1", "inside a form"},
      {"<1, 2>", "bar"},
      {"<k for k in xs if k < 2|>", "parentheses"},
      {"{k for k in xs if k <| 2|}", "parentheses"},
      {"{k for k in xs if k |> 2|}", "parentheses"},
      {R"("a\q")", "1:3:", "escape"},
      {"hackenbush { ground -pink- a }", "1:22:", "`pink` is not a colour"},
      {"hackenbush { ground a }", "1:21:", "an edge"},
      {"1 \x01", "U+0001"},
      {"1\n# caf\xE9", "2:6:", "UTF-8"},
  });
}

std::string notes_on(std::string_view text) {
  std::string all;
  for (const syntax::Note& note : parsed(text).notes) all += note.message + '\n';
  return all;
}

TEST(Notes, EachTopicIsNotedOnce) {
  EXPECT_EQ(notes_on("2*3; 4*5"), "`2*3` is the game 2 + *3; write `2 * 3` for the product\n");
  EXPECT_THAT(notes_on("{2^3|2^4}"),
              testing::MatchesRegex("`2\\^3` is a power[^\n]*`2\\+↑3`[^\n]*\n"));
}

TEST(Notes, PlainInputGetsNone) {
  EXPECT_EQ(notes_on("{2*3|±(1*2)}; 2^3; {2^10|2^2, n^3}; 2 * 3; 1^*2; 1*"), "");
}

TEST(Unfinished, WaitsOnlyWhenAnotherLineCanHelp) {
  Guard guard;
  for (const char* open : {"{0,",          "<0|",
                           "f(",           "[1 # ]",
                           "\"ab",         "1 +",
                           "2 *",          "2 ^",
                           "x =",          "a and",
                           "x ->",         "def f(x)",
                           "def f(x) =",   "if a",
                           "if a then 1",  "for k in xs do",
                           "hackenbush {", "hackenbush { a -red-",
                           "1 + # note",   "3 ±"}) {
    EXPECT_TRUE(syntax::is_unfinished(open, guard)) << open;
  }
  for (const char* closed : {"", "1*", "1^", "g = *", "1 + *", "a < b", "\"{\"", "# {", "(1]", "n*",
                             "{1|0|2|", "check", "def", "if a:", "1)"}) {
    EXPECT_FALSE(syntax::is_unfinished(closed, guard)) << closed;
  }
}

}  // namespace
}  // namespace upstar::test
