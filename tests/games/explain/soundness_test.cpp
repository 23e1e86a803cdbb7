#include <gtest/gtest.h>

#include <algorithm>

#include "games/compose.hpp"
#include "games/explain/explain.hpp"
#include "games/explain/rules.hpp"
#include "games/shortcuts.hpp"
#include "tests/support/positions.hpp"

namespace upstar::test {
namespace {

class SoundnessTest : public testing::Test {
 protected:
  Naive::Games trees(const std::vector<Value>& values) {
    Naive::Games all;
    for (const Value g : values) all.insert(naive.from_store(store, g));
    return all;
  }
  Naive::Game tree(const OptionValues& options) {
    return naive.form(trees(options.left), trees(options.right));
  }

  bool drops_only_dominated(Naive::Game before, Naive::Game after) {
    const Naive::Games old = naive.options(before, Player::left);
    const Naive::Games kept = naive.options(after, Player::left);
    return std::ranges::includes(old, kept) && std::ranges::all_of(old, [&](Naive::Game gone) {
             return std::ranges::any_of(kept, [&](Naive::Game by) { return naive.leq(gone, by); });
           });
  }

  bool bypasses_one(Naive::Game before, Naive::Game after) {
    for (const Naive::Game option : naive.options(before, Player::left)) {
      for (const Naive::Game reply : naive.options(option, Player::right)) {
        Naive::Games lefts = naive.options(before, Player::left);
        lefts.erase(option);
        lefts.merge(naive.options(reply, Player::left));
        if (naive.leq(reply, before) &&
            after == naive.form(lefts, naive.options(before, Player::right))) {
          return true;
        }
      }
    }
    return false;
  }

  bool obeys(const std::string& rule, Naive::Game before, Naive::Game after) {
    const Naive::Game minus_before = naive.negative(before);
    const Naive::Game minus_after = naive.negative(after);
    if (rule == "dominated") {
      return before != after && drops_only_dominated(before, after) &&
             drops_only_dominated(minus_before, minus_after);
    }
    if (rule == "reversible") {
      return bypasses_one(before, after) || bypasses_one(minus_before, minus_after);
    }
    if (rule == "simplicity") return store.as_number(naive.to_store(store, after)) != nullptr;
    if (rule == "mex") return before == minus_before && after == minus_after;
    return (rule == "duplicate" || rule == "name") && before == after;
  }

  Engine engine{cache_size()};
  Store& store = engine.store();
  Naive naive;
  Random random{13};
};

TEST_F(SoundnessTest, EachStepKeepsTheValueAndObeysItsRule) {
  const Working working(engine, Notation::book);
  for (int trial = 0; trial < trials(600); ++trial) {
    const PositionPtr g = random_form(random, engine, random.between(1, 3));
    const Naive::Game canonical = naive.canonical(tree_of(naive, engine, *g));
    for (std::optional<OptionValues> options = option_values(engine, *g); options;) {
      const Simplification step = next_simplification(working, *options, g->value(engine));
      const Naive::Game after = step.options ? tree(*step.options) : canonical;
      ASSERT_TRUE(naive.equal(tree(*options), after)) << step.reason.text();
      ASSERT_TRUE(obeys(step.rule, tree(*options), after)) << step.reason.text();
      options = step.options;
    }
  }
}

TEST_F(SoundnessTest, TheLastRewriteReachesTheValue) {
  for (int trial = 0; trial < trials(300); ++trial) {
    const PositionPtr g = random_form(random, engine, 2);
    const Explanation explanation = explain_value(engine, *g, Notation::ascii);
    std::optional<std::string> reached;
    for (const Step& step : explanation.steps) {
      ASSERT_FALSE(step.text.empty());
      if (step.rewrite) reached = step.rewrite->after;
    }
    ASSERT_EQ(reached, to_text(store, g->value(engine), Notation::ascii));
    ASSERT_EQ(reached, explanation.result);
  }
}

TEST_F(SoundnessTest, ALargeFormDoesNotFloodTheTerminal) {
  for (int trial = 0; trial < trials(5); ++trial) {
    PerPlayer<Positions> options;
    for (int count = 0; count < 300; ++count) {
      options[players[count % 2]].push_back(random_form(random, engine, 3));
    }
    const std::string text =
        explain_value(engine, *form_position(options.left, options.right), Notation::book).text();
    EXPECT_LT(std::ranges::count(text, '\n'), 100);
    EXPECT_NE(text.find(" more"), std::string::npos);
  }
}

}  // namespace
}  // namespace upstar::test
