#include <gtest/gtest.h>

#include <map>

#include "tests/support/random.hpp"
#include "values/support/errors.hpp"
#include "values/support/flat_table.hpp"
#include "values/support/machine.hpp"

namespace upstar::test {
namespace {

std::size_t recurse(Guard& guard, std::size_t depth) {
  guard.poll();
  const volatile std::size_t below = depth == 0 ? 0 : recurse(guard, depth - 1);
  return below + 1;
}

[[noreturn]] void poll_for_ever(Guard& guard) {
  for (;;) guard.poll();
}

TEST(Guard, StopsARecursionBeforeTheStackEnds) {
  Guard guard;
  EXPECT_THROW(recurse(guard, SIZE_MAX), LimitReached);
  EXPECT_EQ(recurse(guard, 100), 101);
}

TEST(Guard, AllowsDeepRecursionOnTheLargeStack) {
  run_on_large_stack([] {
    Guard guard;
    EXPECT_EQ(recurse(guard, 500'000), 500'001);
  });
  EXPECT_THROW(run_on_large_stack([] { throw Error("passed on"); }), Error);
}

TEST(Guard, ReportsAnInterruptOnce) {
  Guard guard;
  guard.interrupt();
  EXPECT_THROW(guard.poll(), Interrupted);
  EXPECT_NO_THROW(guard.poll());
}

TEST(Guard, AllowsOnlySoManyPolls) {
  Guard guard;
  {
    const Guard::Allowance allowance(guard, 101);
    {
      const Guard::Allowance inner(guard, 1);
    }
    EXPECT_EQ(recurse(guard, 100), 101);
    EXPECT_THROW(guard.poll(), TooCostly);
  }
  EXPECT_EQ(recurse(guard, 1000), 1001);
}

TEST(Guard, KeepsItsOtherLimitsWhileItCountsPolls) {
  Guard guard;
  const Guard::Allowance allowance(guard, UINT64_MAX);
  EXPECT_THROW(recurse(guard, SIZE_MAX), LimitReached);
  guard.interrupt();
  EXPECT_THROW(poll_for_ever(guard), Interrupted);
  const Guard::Watch watch(guard, {.seconds = 0.02});
  EXPECT_THROW(poll_for_ever(guard), LimitReached);
}

TEST(Guard, KeepsToItsBudgetOnlyWhileWatched) {
  Guard guard;
  {
    const Guard::Watch watch(guard, {.seconds = 0.02});
    EXPECT_THROW(poll_for_ever(guard), LimitReached);
  }
  {
    const Guard::Watch watch(guard, {.bytes = 1024, .counts_whole_process = true});
    EXPECT_THROW(poll_for_ever(guard), OutOfMemory);
    EXPECT_THROW(guard.require_memory(1U << 20U), OutOfMemory);
  }
  EXPECT_NO_THROW(guard.poll());
  EXPECT_NO_THROW(guard.require_memory(1U << 20U));
  EXPECT_THROW(guard.require_memory(SIZE_MAX, 8), OutOfMemory);
}

TEST(Machine, WritesSizesAsTheyAreTyped) {
  EXPECT_EQ(size_text(std::size_t{256} << 20U), "256M");
  EXPECT_EQ(size_text(std::size_t{1000} << 20U), "1000M");
  EXPECT_EQ(size_text(std::size_t{1536} << 20U), "1.5G");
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
