#include <gtest/gtest.h>

#include "tests/values/support/polling.hpp"
#include "values/support/errors.hpp"

namespace upstar::test {
namespace {

TEST(Guard, StopsARecursionBeforeTheStackEnds) {
  Guard guard;
  EXPECT_THROW(recurse(guard, SIZE_MAX), LimitReached);
  EXPECT_EQ(recurse(guard, 100), 101);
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
  EXPECT_NO_THROW(guard.poll());
}

TEST(Guard, KeepsAnInterruptThatCameBeforeTheRun) {
  Guard guard;
  guard.interrupt();
  const Guard::Watch watch(guard, {});
  EXPECT_THROW(guard.poll(), Interrupted);
}

TEST(NestedWatches, GoOnAfterTheInnerLimit) {
  Guard guard;
  const Guard::Watch outer(guard, {.seconds = 600});
  {
    const Guard::Watch inner(guard, {.seconds = 0.01});
    EXPECT_THROW(poll_for_ever(guard), LimitReached);
    EXPECT_TRUE(inner.has_run_out());
  }
  EXPECT_FALSE(outer.has_run_out());
  const Guard::Watch next(guard, {.seconds = 600});
  EXPECT_FALSE(next.has_run_out());
  EXPECT_NO_THROW(guard.poll());
}

TEST(NestedWatches, KeepTheOuterLimitAndPutItFirst) {
  Guard guard;
  const Guard::Watch outer(guard, {.seconds = 0.01});
  for (const double seconds : {600.0, -1.0}) {
    const Guard::Watch inner(guard, {.seconds = seconds});
    EXPECT_THROW(poll_for_ever(guard), LimitReached);
    EXPECT_TRUE(outer.has_run_out());
    EXPECT_FALSE(inner.has_run_out());
  }
}

TEST(NestedWatches, TickForTheOuterHoweverShortTheInner) {
  Guard guard;
  int ticks = 0;
  const Guard::Watch outer(guard, {.seconds = 60}, [&](double /*seconds*/) { ++ticks; });
  while (ticks < 3) {
    const Guard::Watch inner(guard, {.seconds = 600});
    ASSERT_NO_THROW(guard.poll());
  }
}

TEST(NestedWatches, TickWhenOnlyTheInnerHasALimit) {
  Guard guard;
  const Guard::Watch outer(guard, {});
  const Guard::Watch inner(guard, {.seconds = 0.01});
  EXPECT_THROW(poll_for_ever(guard), LimitReached);
}

}  // namespace
}  // namespace upstar::test
