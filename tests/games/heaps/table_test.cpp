#include "games/heaps/table.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/games/heaps/naive_heaps.hpp"
#include "values/support/errors.hpp"

namespace upstar::heaps {
namespace {

using test::NaiveCode;

RulesPtr rules_of(const NaiveCode& code) {
  return code.is_unequal ? grundys_game_rules() : octal_rules(read_octal_code(code.text()));
}

std::vector<std::size_t> tabulated(Table& table, std::size_t largest_heap) {
  std::vector<std::size_t> values;
  while (values.size() <= largest_heap) values.push_back(table.nim_value(values.size()).word());
  return values;
}

TEST(OctalCode, ReadsEachSpelling) {
  for (const auto& [text, usual] : {std::pair{".77", "0.77"},
                                    {"4.07", "4.07"},
                                    {" 0.[7] ", "0.[7]"},
                                    {"·3[07]", "0.3[07]"},
                                    {"4", "4.0"}}) {
    EXPECT_EQ(read_octal_code(text).text(), usual);
  }
}

TEST(OctalCode, NamesTheFault) {
  for (const auto& [text, fault] : {std::pair{"0.78", "digit 8 at character 4"},
                                    {"77", "needs a point"},
                                    {"2.7", "only 0 or 4"},
                                    {"", "no digits"},
                                    {"0.[7", "needs a ']'"},
                                    {"0.[]", "no digits between"},
                                    {"0.[7]3", "come last"},
                                    {"·7é", "'é' at character 3"}}) {
    const std::string code = text;
    EXPECT_THAT([&] { read_octal_code(code); },
                testing::ThrowsMessage<Error>(testing::HasSubstr(fault)));
  }
}

TEST(Table, AgreesWithTheRulesOnRandomCodes) {
  test::Random random(1);
  Guard guard;
  for (int trial = 0; trial < test::trials(200); ++trial) {
    const NaiveCode code = NaiveCode::random(random);
    const std::size_t largest_heap = code.repeating.empty() ? 400 : 90;
    Table table(guard, rules_of(code));
    ASSERT_EQ(tabulated(table, largest_heap), code.nim_values(largest_heap)) << code.text();
  }
}

// These pass 256 in value, or have a sparse space: by value, by size too, or with unequal splits.
TEST(Table, LongTablesObeyTheMexRuleWithAllInstructions) {
  test::Random random(2);
  Guard guard;
  constexpr std::size_t largest_heap = 12'000;
  for (const NaiveCode& code : {NaiveCode{"06", ""}, NaiveCode{"0007", ""}, NaiveCode{"0004", ""},
                                NaiveCode{"0104", ""}, NaiveCode{"0166", ""}, NaiveCode{"056", ""},
                                NaiveCode{"4045", ""}, NaiveCode{"4", "", true}}) {
    Table plain(guard, rules_of(code), Instructions::portable);
    const std::vector<std::size_t> values = tabulated(plain, largest_heap);
    const std::size_t largest = std::ranges::max(values);
    for (int trial = 0; trial < test::trials(150); ++trial) {
      const std::size_t heap = random.between(1, largest_heap);
      ASSERT_EQ(values[heap], code.mex_at(heap, values.data(), largest)) << code.text();
    }
    Table quickest(guard, rules_of(code));
    ASSERT_EQ(tabulated(quickest, largest_heap), values) << code.text();
  }
}

// Past the small heaps, where the sieve and the list of rare heaps take over.
TEST(Table, EveryHeapOfALongerTableAgreesWithTheRules) {
  test::Random random(5);
  Guard guard;
  constexpr std::size_t largest_heap = 2'500;
  std::vector<NaiveCode> codes = {{"06", ""}, {"0007", ""}, {"0104", ""}, {"4", "", true}};
  while (std::ssize(codes) < 4 + test::trials(12)) {
    if (const NaiveCode code = NaiveCode::random(random); code.repeating.empty()) {
      codes.push_back(code);
    }
  }
  for (const NaiveCode& code : codes) {
    const std::vector<std::size_t> values = code.nim_values(largest_heap);
    for (const Instructions instructions : {Instructions::portable, best_instructions()}) {
      Table table(guard, rules_of(code), instructions);
      ASSERT_EQ(tabulated(table, largest_heap), values) << code.text();
    }
  }
}

// The planes slide along after some thousands of heaps, and a far take reaches back past them.
TEST(ListedParts, MarksEverySplitThatLeavesACommonHeapAndNoOtherValue) {
  test::Random random(6);
  Guard guard;
  constexpr std::size_t run = ListedParts::totals_at_once;
  constexpr std::size_t size = 40'000;
  for (int trial = 0; trial < test::trials(12); ++trial) {
    const std::size_t bound = std::size_t{1} << (trial % 2 == 0 ? random.between(1, 13) : 11);
    std::vector<NimValue> values(size);
    for (NimValue& value : values) value = random.between(0, static_cast<int>(bound) - 1);
    const std::vector<std::size_t> takes{static_cast<std::size_t>(random.between(0, 1))};
    const SparseSpace space(guard, takes, values, bound);
    ListedParts parts(guard, random.one_in(2) ? best_instructions() : Instructions::portable, space,
                      size, bound);
    std::size_t known = random.between(2000, 20'000);
    parts.follow(std::span(values).first(known));
    std::vector<std::size_t> listed;
    for (int count = 0; count < 20; ++count) {
      parts.list(listed.emplace_back(random.between(run, static_cast<int>(known) - 1)));
    }
    const std::size_t words = bound / marks_in_word + 1;
    std::vector<Marks> marks(run * words);
    for (; known <= size; known += 1500) {
      parts.follow(std::span(values).first(known));
      const std::size_t lag = random.one_in(2) ? 0 : random.between(0, 1500);
      const std::size_t first = (known - lag) / run * run;
      parts.mark_splits(first, marks, words);
      const std::size_t total = first + random.between(0, run - 1);
      std::vector<Marks> possible(words);
      const Marks* found = &marks[(total - first) * words];
      for (const std::size_t part : listed) {
        if (part >= total) continue;
        const NimValue value = values[part] ^ values[total - part];
        mark(possible.data(), value);
        const bool is_due =
            total - part >= run && !space.is_rare(total - part, values[total - part]);
        ASSERT_TRUE(!is_due || is_marked(found, value));
      }
      for (std::size_t word = 0; word < words; ++word) ASSERT_EQ(found[word] & ~possible[word], 0U);
    }
  }
}

TEST(Table, AProvedPeriodHoldsAndIsLeast) {
  test::Random random(3);
  Guard guard;
  int proved = 0;
  for (int trial = 0; trial < test::trials(300); ++trial) {
    const NaiveCode code = NaiveCode::random(random);
    const auto period = Table(guard, rules_of(code)).period(40);
    if (!period) continue;
    ++proved;
    const std::vector<std::size_t> values = code.nim_values(120);
    const auto holds = [&](std::size_t start, std::size_t length) {
      return std::equal(values.data() + start + length, values.data() + values.size(),
                        values.data() + start);
    };
    ASSERT_TRUE(holds(period->start, period->length)) << code.text();
    ASSERT_TRUE(period->start == 0 || !holds(period->start - 1, period->length)) << code.text();
    for (std::size_t shorter = 1; shorter < period->length; ++shorter) {
      ASSERT_FALSE(holds(60, shorter)) << code.text();
    }
  }
  EXPECT_GT(proved, test::trials(300) / 5);
}

TEST(Table, WhetherAPeriodIsProvedDoesNotDependOnEarlierWork) {
  Guard guard;
  Table table(guard, kayles_rules());
  EXPECT_FALSE(table.period(166));
  EXPECT_TRUE(table.period(167));
  table.nim_value(power(Integer(10), 30));
  EXPECT_FALSE(table.period(166));
  EXPECT_TRUE(table.period(167));
}

TEST(Table, SubtractionSetsMayHoldHugeAmounts) {
  Guard guard;
  Table table(guard, subtraction_rules({1, power(Integer(10), 20)}));
  EXPECT_EQ(table.nim_value(1001), 1);
  EXPECT_FALSE(table.period(5000));
}

TEST(Table, AnInterruptLeavesItSound) {
  test::Random random(4);
  for (const NaiveCode& code : {NaiveCode{"0166", ""}, NaiveCode{"007", "40"}}) {
    Guard guard;
    Table table(guard, rules_of(code));
    for (int trial = 0; trial < 100; ++trial) {
      guard.interrupt_after(random.between(1, 100));
      EXPECT_THROW(table.nim_value(20'000), Interrupted);
    }
    Table undisturbed(guard, rules_of(code));
    EXPECT_EQ(tabulated(table, 3000), tabulated(undisturbed, 3000));
  }
}

}  // namespace
}  // namespace upstar::heaps
