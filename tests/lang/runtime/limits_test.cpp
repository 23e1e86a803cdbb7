#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/lang/runtime/recorder.hpp"

namespace upstar::test {
namespace {

std::string times_over(std::string_view text, std::size_t count) {
  std::string all;
  for (; count > 0; --count) all += text;
  return all;
}

TEST(Limits, DeepNestsAreFreedOnASmallStack) {
  Recorder recorder;
  EXPECT_EQ(recorder.run("xs = []; for k in 1..300000 do xs = [xs, xs] end; xs = 0\n"
                         "def wrap(f) = () -> f\n"
                         "f = 0; for k in 1..300000 do f = wrap(f) end; f = 0; 1"),
            "1");
}

TEST(Limits, DeepNestsPrintAndCompare) {
  on_large_stack([](Recorder& recorder) {
    EXPECT_EQ(recorder.run("xs = []; ys = []; for k in 1..50000 do xs = [xs]; ys = [ys] end\n"
                           "[xs == ys, xs <= ys, len(str(xs)), len(unique([xs, ys]))]"),
              "[true, true, 100002, 1]");
  });
}

TEST(Limits, ACalculatorBringsItsOwnStack) {
  Recorder recorder;
  EXPECT_EQ(
      recorder.run("xs = []; ys = []; for k in 1..300000 do xs = [xs]; ys = [ys] end; xs == ys"),
      "true");
}

TEST(Limits, LongScriptsRun) {
  on_large_stack([](Recorder& recorder) {
    EXPECT_EQ(recorder.run("0" + times_over(" + 1", 50000)), "50000");
    EXPECT_EQ(recorder.run("0" + times_over(" + ↑", 50000)), "↑50000");
    EXPECT_EQ(recorder.run(times_over("check 1 < 2\n", 20000)), "");
    EXPECT_EQ(recorder.calculator.checks().held, 20000);
  });
}

TEST(Limits, AppendingInALoopIsLinear) {
  Recorder recorder;
  recorder.calculator.options().budget.seconds = 60;
  EXPECT_EQ(recorder.run("xs = []; s = \"\"\n"
                         "for k in 1..500000 do xs = xs + [k]; s = s + \"ab\" + \"↑\" end\n"
                         "[len(xs), len(s)]"),
            "[500000, 1500000]");
}

TEST(Limits, TheClockReachesEveryLoop) {
  for (const char* endless : {
           "while true do end",
           "for k in 1..10^30 do end",
           "[k for k in 1..10^30 if false]",
           "all(1..10^30, is_integer)",
           "filter(1..10^30, k -> false)",
           "def f(n) = if n == 0 then 0 else f(n - 1) + f(n - 1) end; f(100)",
           "xs = []; for k in 1..99 do xs = [xs, xs] end; game f(xs) = 0; f(xs)",
           "game f(n, path) = {f(n - 1, 2 * path + k) for k in 0..1 if n > 0 |}; f(50, 0)",
           "xs = []; ys = []; for k in 1..99 do xs = [xs, xs]; ys = [ys, ys] end; xs == ys",
           "xs = []; for k in 1..99 do xs = [xs, xs] end; {xs|}",
           "xs = []; for k in 1..99 do xs = [xs, xs] end; str(xs)",
       }) {
    on_large_stack([endless](Recorder& recorder) {
      recorder.calculator.options().budget.seconds = 0.01;
      EXPECT_THAT(recorder.run(endless), testing::HasSubstr("time limit")) << endless;
    });
  }
}

TEST(Limits, AnswersAreRightAfterTheMemoryLimit) {
  on_large_stack([](Recorder& recorder) {
    recorder.enter("game h(n) = {h(n - k) for k in 1..3 if k <= n}; g = h(21); left_options(g)");
    recorder.enter("fresh = h(30); repeat(\"x\", 10^15)");
    EXPECT_EQ(recorder.ending, Ending::limit);
    EXPECT_EQ(recorder.enter("[g, h(22), len(left_options(g))]"), "[*, *2, 3]");
  });
}

TEST(Limits, PositionsOutliveTheirDroppedTables) {
  Recorder recorder;
  EXPECT_EQ(recorder.run("game h(n) = {h(n - k) for k in 1..min(most, n)}\n"
                         "kept = []\n"
                         "for k in 1..1000 do most = k mod 5 + 1; kept = kept + [h(12)] end\n"
                         "all([kept[k] == *(12 mod (k mod 5 + 2)) for k in 1..1000])"),
            "true");
}

TEST(Interrupts, LeaveLaterAnswersRight) {
  constexpr std::string_view set_up =
      "most = 2; log = [0]\n"
      "def takes(n) = 1..min(most, n)\n"
      "game take(n) = { take(n - k) for k in takes(n) }\n"
      "game cut(n) = { cut(k) + take(n - k) for k in 0..n-1 | -cut(k) for k in takes(n - 1) }\n"
      "old = cut(6); most = 3";
  constexpr std::string_view work =
      "log = log + [old]; most = most + 1\n"
      "[log, cut(5), sort(map(1..6, n -> nim_value(take(n)))), is_impartial(old), unique([old, "
      "old]),"
      " sum([{k|-k} for k in 1..3]) + cut(3) > 0]";
  Recorder undisturbed;
  undisturbed.enter(set_up);
  const std::string expected = undisturbed.enter(work);
  ASSERT_EQ(undisturbed.ending, Ending::finished) << expected;

  Random random(9);
  int interruptions = 0;
  for (int trial = 0; trial < trials(100); ++trial) {
    Recorder recorder;
    recorder.enter(set_up);
    std::string answer;
    // The interruptions come later and later, until one is too late.
    for (std::uint64_t span = 200; answer.empty() || recorder.ending != Ending::finished;
         span += 200) {
      recorder.engine.guard().interrupt_after(1 + random.bits() % span);
      answer = recorder.enter(work);
      ASSERT_THAT(recorder.ending, testing::AnyOf(Ending::finished, Ending::interrupted)) << answer;
      interruptions += recorder.ending == Ending::interrupted ? 1 : 0;
    }
    EXPECT_EQ(answer, expected);
  }
  EXPECT_GT(interruptions, trials(100));
}

}  // namespace
}  // namespace upstar::test
