#include "values/forms/sum_table.hpp"

#include <gtest/gtest.h>

#include <map>
#include <utility>

#include "tests/support/random.hpp"

namespace upstar::test {
namespace {

TEST(SumTable, HoldsWhatAMapDoes) {
  Guard guard;
  forms::SumTable table(guard);
  std::map<std::pair<Value, Value>, Value> plain;
  Random random(3);
  // Some rows grow long, and leave their room to others.
  const auto draw = [&] { return Value(random.between(1, random.one_in(2) ? 300 : 20'000)); };
  for (int trial = 0; trial < trials(60'000); ++trial) {
    const Value g = draw();
    const Value h = draw();
    const auto [entry, is_new] = plain.try_emplace(std::minmax(g, h), Value(random.between(0, 9)));
    ASSERT_EQ(table.find(g, h), is_new ? std::nullopt : std::optional(entry->second));
    table.insert(h, g, entry->second);
  }
  for (const auto& [terms, sum] : plain) ASSERT_EQ(table.find(terms.first, terms.second), sum);
}

}  // namespace
}  // namespace upstar::test
