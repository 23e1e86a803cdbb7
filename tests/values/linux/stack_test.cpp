#include <gtest/gtest.h>
#include <sys/mman.h>
#include <unistd.h>

#include <latch>
#include <thread>
#include <vector>

#include "tests/support/small_thread.hpp"
#include "tests/values/support/polling.hpp"
#include "values/platform/linux/stacks.hpp"
#include "values/platform/own_stack.hpp"
#include "values/support/errors.hpp"

namespace upstar::test {
namespace {

bool is_in_memory(char* address) {
  address -= reinterpret_cast<std::uintptr_t>(address) % sysconf(_SC_PAGESIZE);
  unsigned char state = 0;
  return mincore(address, 1, &state) == 0 && (state & 1U) != 0;
}

TEST(LargeStack, AllowsDeepRecursionOnTheCallersThread) {
  Guard guard;
  on_small_thread(128, [&] {
    const auto caller = std::this_thread::get_id();
    run_on_large_stack([&] {
      const Guard::Watch watch(guard, {});
      EXPECT_EQ(std::this_thread::get_id(), caller);
      EXPECT_EQ(recurse(guard, 500'000), 500'001);
    });
  });
}

TEST(LargeStack, NestsAndPassesOnWhatIsThrown) {
  const auto fail = [] { run_on_large_stack([] { throw Error("passed on"); }); };
  EXPECT_THROW(fail(), Error);
  EXPECT_THROW(run_on_large_stack(fail), Error);
  run_on_large_stack([] {
    const StackBounds outer = stack_at(stack_position());
    run_on_large_stack([&] { EXPECT_TRUE(outer.holds(stack_position())); });
  });
}

// Each level keeps a number on both stacks while the deeper ones run.
int sum_on_alternate_stacks(StackBounds own, int depth) {
  EXPECT_TRUE(own.holds(stack_position()));
  if (depth == 0) return 0;
  const volatile int on_own = depth;
  int sum = 0;
  run_on_large_stack([&] {
    EXPECT_FALSE(own.holds(stack_position()));
    const volatile int on_large = depth;
    for (int visit = 0; visit < 2; ++visit) {
      run_on_own_stack([&] { sum = sum_on_alternate_stacks(own, depth - 1); });
    }
    sum += on_large;
  });
  return sum + on_own;
}

TEST(OwnStack, IsBelowTheCallerAndPassesOnWhatIsThrown) {
  EXPECT_EQ(sum_on_alternate_stacks(stack_at(stack_position()), 5), 30);
  const auto fail = [] { run_on_own_stack([] { throw Error("passed on"); }); };
  EXPECT_THROW(fail(), Error);
  EXPECT_THROW(run_on_large_stack(fail), Error);
}

TEST(LargeStack, LastsButGivesBackThePagesOfADeepRun) {
  Guard guard;
  char* deep_place = nullptr;
  const auto go_deep = [&] {
    const Guard::Watch watch(guard, {});
    deep_place = stack_at(stack_position()).top() - (std::size_t{2} << 20U);
    recurse(guard, 200'000);
    EXPECT_TRUE(is_in_memory(deep_place));
  };
  run_on_large_stack(go_deep);
  EXPECT_FALSE(is_in_memory(deep_place));
  run_on_large_stack([&] {
    EXPECT_TRUE(stack_at(stack_position()).holds(reinterpret_cast<std::uintptr_t>(deep_place)));
    run_on_large_stack(go_deep);
    EXPECT_FALSE(is_in_memory(deep_place));
    go_deep();
    guard.after_freeing();
    EXPECT_FALSE(is_in_memory(deep_place));
  });
}

// Each frame holds a number, and frees memory on the way down and on the way up.
std::size_t sum_while_freeing(Guard& guard, std::size_t depth) {
  const volatile std::size_t own = depth;
  if (depth % 5'000 == 0) guard.after_freeing();
  const std::size_t below = depth == 0 ? 0 : sum_while_freeing(guard, depth - 1);
  if (depth % 100 == 0) run_on_large_stack([&] { recurse(guard, 2'000); });
  return below + own;
}

TEST(LargeStack, KeepsThePagesThatAreInUse) {
  run_on_large_stack([] {
    Guard guard;
    EXPECT_EQ(sum_while_freeing(guard, 50'000), std::size_t{25'000} * 50'001);
  });
}

TEST(LargeStack, IsNotSharedByThreadsThatRunAtOnce) {
  constexpr int count = 4;
  std::latch all_are_in(count);
  std::vector<std::thread> threads;
  threads.reserve(count);
  for (int number = 0; number < count; ++number) {
    threads.emplace_back([&all_are_in, number] {
      run_on_large_stack([&] {
        const volatile int own = number;
        all_are_in.arrive_and_wait();
        Guard guard;
        const Guard::Watch watch(guard, {.seconds = 0.02});
        EXPECT_THROW(poll_for_ever(guard), LimitReached);
        EXPECT_EQ(own, number);
      });
    });
  }
  for (std::thread& thread : threads) thread.join();
}

TEST(Watch, BindsAGuardToEachStackThatItMeets) {
  Guard guard;
  const auto overflow = [&] {
    const Guard::Watch watch(guard, {});
    EXPECT_EQ(recurse(guard, 100), 101);
    EXPECT_THROW(recurse(guard, SIZE_MAX), LimitReached);
  };
  for (const std::size_t kilobytes : {128, 512}) {
    on_small_thread(kilobytes, overflow);
    overflow();
  }
}

}  // namespace
}  // namespace upstar::test
