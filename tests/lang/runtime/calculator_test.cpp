#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "lang/builtins/builtins.hpp"
#include "tests/lang/runtime/recorder.hpp"
#include "values/support/limits.hpp"

namespace upstar::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

// A recorder that takes the file of `:save`.
struct Saver : Recorder {
  void write_file(Guard& /*guard*/, const std::string& /*path*/,
                  std::string_view content) override {
    saved = content;
  }
  std::string definitions() {
    calculator.enter(":save names.cgt");
    return saved;
  }

  std::string saved = "nothing";
};

TEST(Registry, EveryExampleGivesItsStatedResult) {
  const Registry registry = standard_registry();
  for (const Builtin& builtin : registry.all()) {
    on_large_stack([&builtin](Recorder& recorder) {
      EXPECT_EQ(recorder.run(builtin.example), builtin.result) << builtin.name;
      EXPECT_EQ(recorder.ending, Ending::finished) << builtin.name;
    });
  }
}

TEST(Registry, RecordsAreCompleteAndDistinct) {
  const Registry registry = standard_registry();
  std::set<std::string_view> names;
  for (const Builtin& builtin : registry.all()) {
    const std::string name(builtin.name);
    EXPECT_TRUE(names.insert(builtin.name).second) << name;
    EXPECT_THAT(std::string(builtin.signature), StartsWith(name));
    EXPECT_THAT(std::string(builtin.example), HasSubstr(name));
    EXPECT_TRUE(builtin.help.ends_with('.')) << name;
  }
}

TEST(Registry, EveryFunctionRefusesNonsenseWithAnError) {
  on_large_stack([](Recorder& recorder) {
    for (const Builtin& builtin : recorder.calculator.registry().all()) {
      const std::set<std::string_view> take_anything = {"print", "str", "latex", "to_json"};
      if (builtin.arity == constant || take_anything.contains(builtin.name)) continue;
      std::string call = std::string(builtin.name) + "(print()";
      for (std::size_t count = 1; count < builtin.arity.least; ++count) call += ", print()";
      recorder.run(call + ")");
      EXPECT_EQ(recorder.ending, Ending::error) << call;
    }
  });
}

TEST(Help, FindsNamesStatementsTopicsWordsAndNearNames) {
  const Registry registry = standard_registry();
  const auto help = [&registry](std::string_view query) {
    return help_text(registry, query, Notation::book);
  };
  EXPECT_THAT(help(""), HasSubstr("birthday"));
  EXPECT_THAT(help("birthday"), HasSubstr("> birthday(3/4)"));
  EXPECT_THAT(help("check"), StartsWith("check CLAIM"));
  EXPECT_THAT(help("values"), HasSubstr("born_by(day)"));
  EXPECT_THAT(help("Reversible"), HasSubstr("is_canonical(g)"));
  EXPECT_THAT(help("birthdy"), HasSubstr("did you mean birthday?"));
}

TEST(Calculator, AnErrorHasItsPlaceAndItsCallers) {
  Recorder recorder;
  recorder.run("game g(n) = {f(n)|}\ndef f(n) = ½ / n\ng(0)");
  const Event& error = recorder.events.at(0);
  EXPECT_EQ(error.place.line, 2);
  EXPECT_EQ(error.place.column(), 14);
  EXPECT_EQ(error.place.marked, "/");
  ASSERT_EQ(error.callers.size(), 2);
  EXPECT_EQ(error.callers[0].name, "f");
  EXPECT_EQ(error.callers[1].name, "g(0)");
  EXPECT_EQ(error.callers[1].place.line, 3);
}

TEST(Calculator, AScriptIsParsedWholeBeforeItRuns) {
  Recorder recorder;
  recorder.run("print(1)\n{1|");
  ASSERT_EQ(recorder.events.size(), 1);
  EXPECT_EQ(recorder.events[0].kind, Event::Kind::error);
}

TEST(Calculator, ChecksAreCountedAndNotesShownOnce) {
  Recorder recorder;
  EXPECT_THAT(recorder.run("check 1 = 1; check 1 = 2; g = 2*3"), HasSubstr("2 * 3"));
  EXPECT_EQ(recorder.run("check 2 = 2; g = 2*3"), "");
  EXPECT_EQ(recorder.calculator.checks().held, 2);
  EXPECT_EQ(recorder.calculator.checks().failed, 1);
}

TEST(Calculator, AHostHasNoFilesUnlessItSaysSo) {
  Recorder recorder;
  EXPECT_EQ(recorder.run("load(\"any.cgt\")"), "file access is switched off");
}

TEST(Calculator, TakesABuiltinWithState) {
  Recorder recorder;
  int calls = 0;
  const Builtin record = {
      .name = "tick", .signature = "tick()", .help = "", .example = "", .result = "", .arity = {0}};
  recorder.calculator.add_builtin("Tests", record, [&calls](Call&) -> Object { return ++calls; });
  EXPECT_EQ(recorder.run("[tick(), tick()]"), "[1, 2]");
  EXPECT_EQ(recorder.calculator.registry().find("tick")->topic, "Tests");
}

TEST(Prompt, KeepsTheLastResultAndConfirmsChecks) {
  Recorder recorder;
  EXPECT_EQ(recorder.enter("↑; x = 1; print(2); ans + ans"), "↑\n2\n⇑");
  EXPECT_EQ(recorder.enter("check ans > 0"), "check holds: ans > 0");
}

TEST(Prompt, AFailedInputChangesNothing) {
  Saver recorder;
  recorder.enter("xs = [1]; 5");
  recorder.enter("xs = xs + [2]; fresh = 1; 6; 1/0");
  EXPECT_EQ(recorder.enter("[xs, ans]"), "[[1], 5]");
  EXPECT_THAT(recorder.enter("fresh"), HasSubstr("unknown name"));
  EXPECT_EQ(recorder.definitions(), "xs = [1]\n");
}

TEST(Prompt, SummarisesPastItsLimit) {
  Recorder recorder;
  EXPECT_EQ(recorder.enter("10^1999").size(), limits::printed_characters_at_prompt);
  EXPECT_THAT(recorder.enter("10^2000"), HasSubstr("str(x)"));
  EXPECT_EQ(recorder.enter("str(ans)").size(), 2001);
  const std::string wide = "g = sum([{k|-k} for k in 1..20]); g";
  EXPECT_THAT(recorder.enter(wide), HasSubstr("save(file, x)"));
  EXPECT_THAT(recorder.run("[g]"), StartsWith("a list of 1 item"));
}

TEST(Prompt, ListsNamesWithoutComputingThem) {
  Saver recorder;
  recorder.enter("game spin(n) = {spin(n)|}; g = spin(0); xs = [g, ½]; 1");
  recorder.events.clear();
  for (const char* command : {":vars", ":clear", ":vars"}) recorder.calculator.enter(command);
  EXPECT_EQ(recorder.text(),
            "g     a game\nspin  game spin(n)\nxs    […, ½]\n"
            "All names are forgotten.\nNothing is defined yet.");
  EXPECT_EQ(recorder.definitions(), "");
}

TEST(Prompt, DefinitionsRunAgainToTheSameNames) {
  Saver first;
  for (const char* input :
       {"k = 2", "game h(n) = {h(n - j) for j in 1..k if j <= n}", "99", "h(7)", "ans + ↑",
        "old = ans", "k = 3", "def adder(n) = x -> x + n", "f = adder(k)"}) {
    first.enter(input);
  }
  Recorder second;
  EXPECT_EQ(second.run(first.definitions()), "");
  EXPECT_EQ(second.run("[old, h(7), f(1)]"), "[↑*, *3, 4]");
}

}  // namespace
}  // namespace upstar::test
