#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <iterator>
#include <sstream>

#include "games/pictures/order_diagram.hpp"
#include "games/pictures/step_lines.hpp"
#include "games/tex/prose.hpp"
#include "tests/support/random.hpp"

namespace upstar::pictures {
namespace {

TEST(Tex, ATypesetTextIsTheLatexOfItsValue) {
  test::Random random(1);
  Guard guard;
  Store store(guard, test::cache_size());
  for (int trial = 0; trial < test::trials(500); ++trial) {
    const Value g = random.value(store, 3);
    const auto squeezed = [](std::string text) {
      for (const std::string_view idle : {" ", R"(\allowbreak)"}) {
        for (auto at = text.find(idle); at != std::string::npos; at = text.find(idle))
          text.erase(at, idle.size());
      }
      return text;
    };
    const std::string text = to_text(store, g, Notation::book);
    ASSERT_EQ(squeezed(tex::formula(text)), squeezed(to_text(store, g, Notation::latex))) << text;
  }
}

TEST(Tex, ProseSetsMathematicsApartFromWords) {
  EXPECT_EQ(tex::prose("So ↑ ≤ {0|*}, and the nim-sum is 17 ⊕ 24 = 9."),
            R"(So ${\uparrow} \leq \{0 \mid {\ast}\}$, and the nim-sum is $17 \oplus 24 = 9$.)");
  EXPECT_EQ(tex::prose("Cut a 2-edge stalk (blue) at t = -3/16"),
            R"(Cut a 2-edge stalk (blue) at $t = -\frac{3}{16}$)");
  EXPECT_EQ(tex::prose("1/2^k and 2¹⁰"), "$1/2^{k}$ and $2^{10}$");
  EXPECT_EQ(tex::prose("so v* <= ^^", Notation::ascii),
            R"(so ${\downarrow}{\ast} \leq {\Uparrow}$)");
  EXPECT_EQ(tex::prose("vertex v and the 2s"), "vertex v and the 2s");
  EXPECT_EQ(tex::prose("tiny(1 % cut"), R"(tiny(1 \% cut)");
}

TEST(Screen, WrappingKeepsEveryWordAndEveryForm) {
  const std::string text =
      "Left can move to nim(1, 4, 5) or to {0, * | 1}, and wins.\n  cut edge 3 (blue) and then "
      "some more words";
  const auto words_of = [](const std::string& whole) {
    std::istringstream stream(whole);
    return std::vector(std::istream_iterator<std::string>(stream), {});
  };
  for (int columns = 14; columns < 70; ++columns) {
    const std::string page = wrapped(text, columns);
    ASSERT_EQ(words_of(page), words_of(text));
    ASSERT_THAT(
        page, testing::AllOf(testing::HasSubstr("nim(1, 4, 5)"), testing::HasSubstr("{0, * | 1}")));
    std::istringstream lines(page);
    for (std::string line; std::getline(lines, line);) ASSERT_LE(width_of(line), columns);
  }
}

TEST(Screen, ABoardStandsBesideItsMoveIfThereIsRoom) {
  const GridFigure board{{{{'#'}, {'.'}}, {{'#'}, {'.'}}}};
  const Step::Layout layout{.lead = "Left can:",
                            .items = {{"place a domino in column 1", {board}}}};
  const std::vector<Step> steps{{"moves", layout.text(), std::nullopt, layout}};
  EXPECT_EQ(steps_on_screen(steps, Notation::book, 32, false),
            "Left can:\n  # ·   place a domino in column\n  # ·     1");
  EXPECT_EQ(steps_on_screen(steps, Notation::book, 30, false), layout.text());
}

TEST(OrderDiagram, JoinsJustThosePairsWithNothingBetween) {
  test::Random random(2);
  Guard guard;
  Store store(guard, test::cache_size());
  for (int trial = 0; trial < test::trials(20); ++trial) {
    std::vector<Value> values(random.between(1, 12));
    for (Value& g : values) g = random.value(store, 2);
    const OrderDiagram diagram(store, values);
    const auto is_less = [&](Value g, Value h) { return store.compare(g, h) == Relation::less; };
    std::ptrdiff_t covers = 0;
    for (const Value g : diagram.values()) {
      covers += std::ranges::count_if(diagram.values(), [&](Value h) {
        return is_less(g, h) && std::ranges::none_of(values, [&](Value k) {
                 return is_less(g, k) && is_less(k, h);
               });
      });
    }
    const Scene scene = diagram.scene(store);
    ASSERT_EQ(std::ranges::count_if(scene.shapes(),
                                    [](const Shape& shape) {
                                      const auto* line = std::get_if<Path>(&shape);
                                      return line != nullptr &&
                                             line->points.front().y > line->points.back().y;
                                    }),
              covers);
  }
}

}  // namespace
}  // namespace upstar::pictures
