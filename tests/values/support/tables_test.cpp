#include <gtest/gtest.h>

#include <boost/multiprecision/cpp_int.hpp>
#include <map>

#include "tests/support/random.hpp"
#include "values/support/errors.hpp"
#include "values/support/flat_table.hpp"

namespace upstar::test {
namespace {

TEST(Hash, MixesAlikeWithAndWithoutWideProducts) {
  using boost::multiprecision::uint128_t;
  Random random(5);
  for (int trial = 0; trial < trials(2000); ++trial) {
    const std::uint64_t a = trial % 3 == 0 ? UINT64_MAX : random.bits();
    const std::uint64_t b = trial % 5 == 0 ? UINT64_MAX : random.bits();
    ASSERT_EQ(high_product_by_halves(a, b), (uint128_t(a) * b) >> 64U);
    constexpr std::uint64_t factor = 0x9E3779B97F4A7C15ULL;
    ASSERT_EQ(mix(a), (a * factor) ^ high_product_by_halves(a, factor));
  }
}

TEST(LargeArray, RefusesASizeThatWouldWrapRound) {
  LargeArray<std::uint64_t> items;
  EXPECT_THROW(items.grow(SIZE_MAX / 8 + 2), OutOfMemory);
  EXPECT_THROW(items.grow(SIZE_MAX / 8), OutOfMemory);
  EXPECT_EQ(items.size(), 0);
}

TEST(FlatTable, AgreesWithAMapAsItGrows) {
  Guard guard;
  Random random(4);
  FlatTable<std::uint64_t, int> table(guard);
  std::map<std::uint64_t, int> expected;
  for (int step = 0; step < 100'000; ++step) {
    const std::uint64_t key = random.bits() % 80'000;
    const auto found = expected.find(key);
    ASSERT_EQ(table.find(key),
              found == expected.end() ? std::nullopt : std::optional(found->second));
    expected[key] = table.insert(key, step);
  }
  EXPECT_EQ(table.size(), expected.size());
}

TEST(LargeArray, KeepsItsItemsAndZeroesTheRestAsItGrows) {
  LargeArray<std::size_t> items;
  for (std::size_t size = 1; size < 4'000'000; size *= 3) {
    items.grow(size);
    ASSERT_EQ(items[size - 1], 0);
    items[size - 1] = size;
    ASSERT_TRUE(size == 1 || items[size / 3 - 1] == size / 3);
  }
}

}  // namespace
}  // namespace upstar::test
