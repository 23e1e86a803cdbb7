#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "tests/values/support/polling.hpp"
#include "values/support/errors.hpp"
#include "values/support/large_array.hpp"
#include "values/support/text.hpp"

namespace upstar::test {
namespace {

constexpr std::size_t megabyte = std::size_t{1} << 20U;

// Memory that is taken behind the guard's back, as by a host or by many small allocations.
LargeArray<char> ballast(std::size_t megabytes) {
  LargeArray<char> bytes;
  bytes.grow(megabytes * megabyte);
  std::ranges::fill(bytes, 1);
  return bytes;
}

TEST(MemorySizes, AreWrittenAsTheyAreTyped) {
  EXPECT_EQ(size_text(std::size_t{256} << 20U), "256M");
  EXPECT_EQ(size_text(std::size_t{1000} << 20U), "1000M");
  EXPECT_EQ(size_text(std::size_t{1536} << 20U), "1.5G");
}

TEST(MemoryLimit, HoldsOnlyWhileWatched) {
  Guard guard;
  {
    const Guard::Watch watch(guard, {.bytes = 8 * megabyte});
    EXPECT_THROW(guard.require_memory(9, megabyte), OutOfMemory);
    const auto own = ballast(16);
    EXPECT_THROW(poll_for_ever(guard), OutOfMemory);
    EXPECT_TRUE(watch.has_run_out());
  }
  EXPECT_NO_THROW(guard.poll());
  EXPECT_NO_THROW(guard.require_memory(9, megabyte));
  EXPECT_THROW(guard.require_memory(SIZE_MAX, 8), OutOfMemory);
  EXPECT_THROW(guard.require_memory(std::uint64_t{1} << 61U, 8), OutOfMemory);
}

TEST(MemoryLimit, CountsEarlierRunsButNotTheHost) {
  Guard guard;
  const Budget budget{.bytes = 32 * megabyte};
  const auto hosts_before = ballast(40);
  LargeArray<char> own;
  {
    const Guard::Watch watch(guard, budget);
    EXPECT_NO_THROW(guard.require_memory(24, megabyte));
    own = ballast(16);
  }
  const auto hosts_between = ballast(40);
  {
    const Guard::Watch watch(guard, budget);
    EXPECT_NO_THROW(guard.require_memory(8, megabyte));
    EXPECT_THROW(guard.require_memory(24, megabyte), OutOfMemory);
  }
  own = {};
  guard.after_freeing();
  {
    const Guard::Watch watch(guard, budget);
    EXPECT_NO_THROW(guard.require_memory(24, megabyte));
  }
  const Guard::Watch watch(guard, {.bytes = budget.bytes, .counts_whole_process = true});
  EXPECT_THROW(guard.require_memory(megabyte), OutOfMemory);
}

TEST(MemoryLimit, OfAnOuterWatchHoldsInsideAnother) {
  Guard guard;
  const Guard::Watch outer(guard, {.bytes = 32 * megabyte});
  const Guard::Watch timed(guard, {.seconds = 600});
  const Guard::Watch inner(guard, {.bytes = 8 * megabyte});
  EXPECT_THROW(guard.require_memory(16, megabyte), OutOfMemory);
  EXPECT_TRUE(inner.has_run_out());
  EXPECT_THROW(guard.require_memory(64, megabyte), OutOfMemory);
  EXPECT_TRUE(outer.has_run_out());
  EXPECT_FALSE(inner.has_run_out() || timed.has_run_out());
}

TEST(MemoryShortage, IsSeenAtATickAndEndsWithFreeing) {
  Guard guard;
  const Guard::Watch watch(guard, {.seconds = 60, .bytes = 64 * megabyte});
  const auto kept = ballast(8);
  guard.require_memory(megabyte);
  EXPECT_FALSE(guard.is_memory_short());
  for (int round = 0; round < 2; ++round) {
    auto cache = ballast(46);
    while (!guard.is_memory_short()) guard.poll();
    cache = {};
    guard.after_freeing();
    guard.require_memory(megabyte);
    EXPECT_FALSE(guard.is_memory_short());
  }
}

TEST(MemoryShortage, ComesOnlyAFewTimesWhenNothingCanBeFreed) {
  Guard guard;
  const Guard::Watch watch(guard, {.bytes = 128 * megabyte});
  std::vector<LargeArray<char>> kept;
  int shortages = 0;
  const auto fill_memory = [&] {
    for (;;) {
      guard.require_memory(2, megabyte);
      kept.push_back(ballast(2));
      if (!guard.is_memory_short()) continue;
      ++shortages;
      guard.after_freeing();
    }
  };
  EXPECT_THROW(fill_memory(), OutOfMemory);
  EXPECT_GE(shortages, 1);
  EXPECT_LE(shortages, 4);
}

}  // namespace
}  // namespace upstar::test
