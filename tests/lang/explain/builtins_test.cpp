#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "lang/builtins/builtins.hpp"
#include "tests/lang/explain/examples.hpp"
#include "tests/lang/runtime/recorder.hpp"

namespace upstar::test {
namespace {

bool says_no_working(const Explanation& explanation) {
  return explanation.steps.front().text.starts_with("There is no working for this");
}

// Nothing if the call needs more than it has here, such as a file or a comprehension's variable.
std::optional<Explanation> explanation_of(Recorder& recorder, const ExampleCall& example) {
  recorder.run(example.preamble + example.call);
  if (recorder.ending != Ending::finished) return std::nullopt;
  const std::string text = recorder.run(example.preamble + "explain " + example.call);
  EXPECT_EQ(recorder.ending, Ending::finished) << text;
  return recorder.events.back().explanation;
}

TEST(BuiltinWorkings, EachHasItsOwnOrSaysThatItHasNone) {
  const Registry registry = standard_registry();
  std::set<std::string_view> with_working;
  std::size_t without = 0;
  for (const Builtin& record : registry.all()) {
    const std::optional<ExampleCall> example = call_in_example(record);
    if (record.body == nullptr || !example) continue;
    on_large_stack([&](Recorder& recorder) {
      SCOPED_TRACE(example->call);
      const std::optional<Explanation> explanation = explanation_of(recorder, *example);
      if (!explanation) return;
      ASSERT_FALSE(explanation->steps.empty());
      if (says_no_working(*explanation)) {
        ++without;
      } else if (record.explain != nullptr) {
        with_working.insert(record.name);
      } else {
        // Only a way to write a position needs no working of its own.
        const std::string form = recorder.run(example->preamble + "form(" + example->call + ")");
        EXPECT_TRUE(form.starts_with(record.name)) << explanation->text();
      }
    });
  }
  EXPECT_GT(without, 30U);
  for (const std::string_view name :
       {"mex", "nim_sum", "nim_product", "left_stop", "right_stop", "mean", "temperature", "freeze",
        "heat", "birthday", "nim_values", "period", "misere_outcome", "fifteen_solvable"}) {
    EXPECT_TRUE(with_working.contains(name)) << name;
  }
}

TEST(BuiltinWorkings, TheResultOfAMeasurementIsItsAnswer) {
  on_large_stack([](Recorder& recorder) {
    Random random(5);
    Store& store = recorder.engine.store();
    for (int trial = 0; trial < trials(25); ++trial) {
      const auto game = [&] { return to_text(store, random.value(store, 2), Notation::book); };
      const std::string g = "(" + game() + ") + (" + game() + ")";
      const std::string sizes =
          std::to_string(random.between(0, 300)) + ", " + std::to_string(random.between(0, 300));
      for (const std::string& call :
           {"birthday(" + g + ")", "left_stop(" + g + ")", "right_stop(" + g + ")",
            "mean(" + g + ")", "temperature(" + g + ")", "cool(" + g + ", 1/2)",
            "freeze(" + g + ")", "heat(" + game() + ", 1)", "overheat(" + game() + ", 1*, 1)",
            "right_wall(" + g + ", 1/3)", "nim_sum(" + sizes + ")", "nim_product(" + sizes + ")"}) {
        const std::string answer = recorder.run(call);
        const std::string text = recorder.run("explain " + call);
        ASSERT_EQ(recorder.ending, Ending::finished) << call << text;
        EXPECT_EQ(recorder.events.back().explanation->result, answer) << call;
      }
    }
  });
}

// The working states this as a rule, without deriving it.
TEST(BuiltinWorkings, AFlowerWeighsTheSignOfItsPetals) {
  on_large_stack([](Recorder& recorder) {
    const std::string text = recorder.run(R"--(
      for stem in 1..4 do
        for petals in ["B", "R", "BR", "RBB", "BRRR", "(B, B, R)", "(R, BR)", "(B, R)", "RRR"] do
          x = value(hackenbush("BBBBB" + petals)) - 5
          sign = if x > 0 then 1 elif x < 0 then -1 else 0 end
          check atomic_weight(hackenbush(repeat("G", stem) + petals)) = sign
        end
      end)--");
    EXPECT_EQ(recorder.ending, Ending::finished) << text;
    EXPECT_EQ(std::ranges::count(recorder.events, Event::Kind::check, &Event::kind), 36);
    EXPECT_EQ(text, "");
  });
}

}  // namespace
}  // namespace upstar::test
