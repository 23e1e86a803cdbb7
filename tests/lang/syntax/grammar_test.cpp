#include <gtest/gtest.h>

#include <initializer_list>
#include <utility>

#include "tests/lang/syntax/reading.hpp"

namespace upstar::test {
namespace {

void expect_trees(std::initializer_list<std::pair<const char*, const char*>> cases) {
  for (const auto& [text, tree] : cases) EXPECT_EQ(tree_of(text), tree) << text;
}

TEST(Grammar, ReadsNumbers) {
  expect_trees({
      {"9½; 9 ½; 9 1/2; 9.5; 9\u00A0½", "19/2 19/2 19/2 19/2 19/2"},
      {"-9½; −9 1/2; –9.5", "-19/2 -19/2 -19/2"},
      {"1³⁄₁₆; ³⁄₁₆; ⅓; 010; 0.10", "19/16 3/16 1/3 10 1/10"},
      {"18446744073709551617", "18446744073709551617"},
      {"19/2", "(19 / 2)"},
      {"1..9", "(1 .. 9)"},
  });
}

TEST(Grammar, ReadsUpsAndStars) {
  expect_trees({
      {"*; ∗; ⋆5; *0", "[0 0 1] [0 0 1] [0 0 5] [0 0 0]"},
      {"↑; ⇑; ↑3; ^; ^^; ^3", "[0 1 0] [0 2 0] [0 3 0] [0 1 0] [0 2 0] [0 3 0]"},
      {"↓; ⇓; ↓3; v; vv; v3", "[0 -1 0] [0 -2 0] [0 -3 0] [0 -1 0] [0 -2 0] [0 -3 0]"},
      {"vvv; v3x; value", "vvv v3x value"},
      {"1*; 1^; 1^*; 1^*2; 2v3; 2↑3", "[1 0 1] [1 1 0] [1 1 1] [1 1 2] [2 -3 0] [2 3 0]"},
      {"½⇓*2; 1/2vv*2; 1/2^^; 19/16*", "[1/2 -2 2] [1/2 -2 2] [1/2 2 0] [19/16 0 1]"},
      {"2*3; 1/2*3", "[2 0 3] [1/2 0 3]"},
      {"2+^3*2", "(2 + [0 3 2])"},
      {"*n; *(2^100); *2^3", "(* n) (* (2 ^ 100)) (* (2 ^ 3))"},
      {"* - 1; *-1; 1* - 1; 1^ - 1", "([0 0 1] - 1) ([0 0 1] - 1) ([1 0 1] - 1) ([1 1 0] - 1)"},
      {"* * *; *2 * *3", "([0 0 1] * [0 0 1]) ([0 0 2] * [0 0 3])"},
      {"1*+1*; 1*<2; *<1", "([1 0 1] + [1 0 1]) ([1 0 1] < 2) ([0 0 1] < 1)"},
      {"3 * 1/2^^", "(3 * [1/2 2 0])"},
  });
}

TEST(Grammar, ReadsPowersOfUpAndTinies) {
  expect_trees({
      {"↑¹²; ^<2>", "(up power 12 [0 0 0]) (up power 2 [0 0 0])"},
      {"½↓²*; 1/4v<2>", "(down power 2 [1/2 0 1]) (down power 2 [1/4 0 0])"},
      {"↑[3]*2; v[2]*; -1^[2]", "(up sum 3 [0 0 2]) (down sum 2 [0 0 1]) (up sum 2 [-1 0 0])"},
      {"<0|1^<2>>", "{0|(up power 2 [1 0 0])}"},
      {"⧾2; ⧿1/2; 1⧾{2|1}", "(tiny 0 2) (miny 0 (1 / 2)) (tiny 1 {2|1})"},
      {"-1Tiny(2); 3/4Miny(g) + 1", "(tiny -1 2) ((miny 3/4 g) + 1)"},
      {"-1+Miny({3|1/2})", "(-1 + (call Miny {3|(1 / 2)}))"},
  });
}

TEST(Grammar, GivesALeadingMinusToTheNumber) {
  expect_trees({
      {"-1↑; -(1↑); --1↑; -↑", "[-1 1 0] (- [1 1 0]) (- [-1 1 0]) (- [0 1 0])"},
      {"2-1↑", "(2 - [1 1 0])"},
      {"-2^2; 2^-3", "(- (2 ^ 2)) (2 ^ -3)"},
      {"-7 div 2", "(-7 div 2)"},
  });
}

TEST(Grammar, TellsProductsAndPowersFromNames) {
  expect_trees({
      {"2 * 3; 2×3; 2·3; 2*(3)", "(2 * 3) (2 * 3) (2 * 3) (2 * 3)"},
      {"2*n; n*2; n*↑; n*-1", "(2 * n) (n * 2) (n * [0 1 0]) (n * -1)"},
      {"2*0.5; 2*½; 2*{1|0}; 2*<1|0>", "(2 * 1/2) (2 * 1/2) (2 * {1|0}) (2 * {1|0})"},
      {"2^10; 2 ^ 10; 1/2^n; 1^2", "(2 ^ 10) (2 ^ 10) (1 / (2 ^ n)) (1 ^ 2)"},
      {"2^3/4; 2^3^2; 2^n*3", "((2 ^ 3) / 4) (2 ^ (3 ^ 2)) ((2 ^ n) * 3)"},
      {"10^30*↑", "((10 ^ 30) * [0 1 0])"},
  });
}

TEST(Grammar, ReadsForms) {
  expect_trees({
      {"{0,1|2}; <0,1|2>; ⟨0,1∣2⟩", "{0 1|2} {0 1|2} {0 1|2}"},
      {"{|}; <|>; {}; {a,b}", "{|} {|} {} {a b}"},
      {"{3||2|1}; {3‖2|1}; {3|2||1}", "{3|{2|1}} {3|{2|1}} {{3|2}|1}"},
      {"{1||||0|||-1||-2|-3}", "{1|{0|{-1|{-2|-3}}}}"},
      {"{a|b||c|d|||e,f||g}", "{{{a|b}|{c|d}}|{e f|g}}"},
      {"<<1|0>|<0|>>>=0", "({{1|0}|{0|}} >= 0)"},
      {"<0|>+<|0>", "({0|} + {|0})"},
      {"{k for k in xs if k < 2, 1 | ys}", "{(each k (for k xs) (if (k < 2))) 1|ys}"},
      {"<k for k in xs if (k > 2)|>", "{(each k (for k xs) (if (k > 2)))|}"},
  });
}

TEST(Grammar, ReadsSwitches) {
  expect_trees({
      {"±1; +-(1*); +-^^; ±1/2", "(switch 1) (switch [1 0 1]) (switch [0 2 0]) (switch (1 / 2))"},
      {"±{2|1}; +-{a,b}; ±({a,b})", "(switch {2|1}) (switch a b) (switch {a b})"},
      {"3±1; 2 +- 1; 3 ± {a,b}", "(3 + (switch 1)) (2 + (switch 1)) (3 + (switch a b))"},
      {"3 ± {2|1} * 2", "(3 + (switch ({2|1} * 2)))"},
      {"{+-1|-2}; {0|-1,+-1}", "{(switch 1)|-2} {0|-1 (switch 1)}"},
  });
}

TEST(Grammar, FollowsPrecedence) {
  expect_trees({
      {"a or b and not c == d", "(a or (b and (not (c == d))))"},
      {"a < b <= c ≠ d", "(a < b <= c != d)"},
      {"a || b; a <> b; a ∥ b; a <| b; a |> b", "(a || b) (a || b) (a || b) (a <| b) (a |> b)"},
      {"k in 1..n-1", "(k in (1 .. (n - 1)))"},
      {"a + b xor c - d ⊕ e", "(a + b xor c - d xor e)"},
      {"a + b : c * d : e", "(a + (b : (c * d) : e))"},
      {"a * b / c div d mod e ⊗ f", "(a * b / c div d mod e nim* f)"},
      {"(a + b) + c", "((a + b) + c)"},
      {"-f(x)[1]^2", "(- ((at (call f x) 1) ^ 2))"},
      {"x.f.g(y); xs[1..2]", "(call g (call f x) y) (at xs (1 .. 2))"},
      {"x -> y -> x + y; (x, y) -> x; () -> 1", "(x -> (y -> (x + y))) (x y -> x) (-> 1)"},
  });
}

TEST(Grammar, ReadsStatements) {
  expect_trees({
      {"g = 1; h := g == 1; f(g) = 1", "(set g 1) (set h (g == 1)) ((call f g) == 1)"},
      {"def f(x) = x = 0", "(def f x = (x == 0))"},
      {"def f()\n  t = 0\n  return t\nend", "(def f = (set t 0) (return t))"},
      {"def f() if a then return end; 1 end", "(def f = (if (a (return none))) 1)"},
      {"game g(n) = {g(n)|}; game = 1; game + 1",
       "(game g n = {(call g n)|}) (set game 1) (game + 1)"},
      {"if a then 1 elif b then 2 else 3 end", "(if (a 1) (b 2) (none 3))"},
      {"for k in xs do break end", "(for k xs (break))"},
      {"while true do\n  continue\nend", "(while TRUE (continue))"},
      {"check a = b = c; explain g", "(check (a == b == c)) (explain g)"},
      {"[a for a in xs for b in ys if c]", "(each a (for a xs) (for b ys) (if c))"},
      {"[[a for a in xs] for b in ys]", "(each (each a (for a xs)) (for b ys))"},
      {"[[a for a in xs]]; [1, 2,]; []", "(list (each a (for a xs))) (list 1 2) (list)"},
  });
}

TEST(Grammar, KnowsWhereALineEndsAStatement) {
  expect_trees({
      {"#!/usr/bin/env upstar\n  // note\n1 + # more\n\n  2", "(1 + 2)"},
      {"g = *\nh = 1*\nk = 1^\n2", "(set g [0 0 1]) (set h [1 0 1]) (set k [1 1 0]) 2"},
      {"2 *\n3; 2 ^\n n", "(2 * 3) (2 ^ n)"},
      {"a\n-b", "a (- b)"},
      {"(a\n-b)", "(a - b)"},
      {"{0,\n// note\n1\n|\n2}", "{0 1|2}"},
      {"[if c then\n a\n -b end]", "(list (if (c a (- b))))"},
      {";;\n", ""},
  });
}

TEST(Grammar, ReadsStringsAndNames) {
  expect_trees({
      {R"("a\n\t\"\\#")", "'a\n\t\"\\#'"},
      {"\"two\r\nlines\"", "'two\nlines'"},
      {"“BR”; \"a “b”\"; \"\"", "'BR' 'a “b”' ''"},
      {"α + größe + ﬁlter + iffy", "(α + größe + filter + iffy)"},
  });
}

TEST(Grammar, ReadsPictures) {
  expect_trees({
      {"hackenbush { ground -blue- v -R- end; v-e-v }", "(hackenbush ground-B-v v-R-end v-G-v)"},
      {"childish_hackenbush {\n 1 -L- \"a b\" # note\n\n}", "(childish_hackenbush 1-B-a b)"},
      {"hackenbush {} + hackenbush(s)", "((hackenbush) + (call hackenbush s))"},
  });
}

TEST(Grammar, GivesEachPartItsSpan) {
  const syntax::Script script = parsed("check (a + b) * 2 = -1↑  # note");
  const auto text = [&](syntax::Span span) { return script.source->text(span); };
  EXPECT_EQ(text(script.body.at(0)->span), "check (a + b) * 2 = -1↑");
  const auto& claim =
      std::get<syntax::Comparison>(std::get<syntax::Check>(script.body[0]->node).claim->node);
  EXPECT_EQ(text(claim.first->span), "(a + b) * 2");
  EXPECT_EQ(text(claim.links.at(0).span), "=");
  EXPECT_EQ(text(claim.links[0].operand->span), "-1↑");
}

}  // namespace
}  // namespace upstar::test
