#include "lang/calculator/pending_lines.hpp"

#include <gtest/gtest.h>

#include <array>
#include <utility>

#include "tests/lang/runtime/recorder.hpp"

namespace upstar::test {
namespace {

using Inputs = std::vector<std::string>;

Inputs one_line_at_a_time(Calculator& calculator, const Inputs& lines) {
  Inputs inputs;
  std::string text;
  for (const std::string& line : lines) {
    text += line;
    if (calculator.is_unfinished(text)) {
      text += '\n';
    } else {
      inputs.push_back(std::exchange(text, {}));
    }
  }
  return inputs;
}

TEST(PendingLines, SplitAsIfEachLineWereTriedInTurn) {
  const std::array<std::string, 22> rare = {"if a then", "if a then", "def f(n)",
                                            "end",       "end",       "end; while b do",
                                            "else",      "x = [1,",   "2]",
                                            "{0 |",      "1}",        "1 +",
                                            "\"a",       "b\" # [",   ")",
                                            "",          ":vars",     "help (",
                                            "?[",        "y; (",      "hackenbush {",
                                            "}"};
  const std::array<std::string, 3> common = {"x = 1", "3", "# end"};
  Random random(2);
  Recorder recorder;
  for (int trial = 0; trial < trials(150); ++trial) {
    Inputs lines;
    Inputs inputs;
    PendingLines pending;
    for (int count = 40; count > 0; --count) {
      pending.add(lines.emplace_back(random.one_in(3) ? random.pick(rare) : random.pick(common)));
      if (count > 1 && !random.one_in(15)) continue;
      while (const auto input = recorder.calculator.take_input(pending)) inputs.push_back(*input);
    }
    ASSERT_EQ(inputs, one_line_at_a_time(recorder.calculator, lines));
  }
}

TEST(PendingLines, ALongInputTakesFewParses) {
  constexpr std::size_t count = 2000;
  PendingLines pending;
  pending.add("if true then");
  for (std::size_t line = 0; line < count; ++line) pending.add("x = 1");
  pending.add("end\nx");
  Guard guard;
  const Guard::Allowance allowance(guard, 200 * count);
  EXPECT_TRUE(pending.take_input(guard)->ends_with("end"));
  EXPECT_EQ(pending.text(), "x");
}

}  // namespace
}  // namespace upstar::test
