#include "values/platform/ticker.hpp"

#include <gtest/gtest.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <set>

#include "tests/values/support/polling.hpp"
#include "values/support/errors.hpp"

namespace upstar::test {
namespace {

// The exit status for a child, which is killed if no tick ever comes.
int status_at_time_limit(Guard& guard) {
  alarm(60);
  const Guard::Watch watch(guard, {.seconds = 0.05});
  try {
    poll_for_ever(guard);
  } catch (const LimitReached&) {
    return watch.has_run_out() ? EXIT_SUCCESS : EXIT_FAILURE;
  }
}

TEST(Ticker, StartsNoThreadForEachRun) {
  Guard guard;
  std::set<std::filesystem::path> threads;
  for (int run = 0; run < 100; ++run) {
    run_on_large_stack([&] {
      const Guard::Watch watch(guard, {.seconds = 600});
      guard.poll();
      for (const auto& task : std::filesystem::directory_iterator("/proc/self/task")) {
        threads.insert(task.path());
      }
    });
  }
  EXPECT_LT(threads.size(), 10);
}

TEST(Ticker, GoesOnInTheChildOfAFork) {
  Guard guard;
  run_on_large_stack([&] {
    int ticks = 0;
    const Guard::Watch watch(guard, {}, [&](double /*seconds*/) { ++ticks; });
    guard.poll();
    const pid_t child = fork();
    if (child == 0) {
      alarm(60);
      while (ticks < 3) guard.poll();
      _exit(status_at_time_limit(guard));
    }
    int status = -1;
    EXPECT_EQ(waitpid(child, &status, 0), child);
    EXPECT_EQ(status, 0);
  });
}

// With no room to map, there is neither a thread nor a large stack.
[[noreturn]] void run_without_room() {
  Guard guard;
  guard.poll();
  rlim_t mapped_pages = 0;
  std::ifstream("/proc/self/statm") >> mapped_pages;
  // Enough for the heap to grow once.
  const rlim_t most = mapped_pages * sysconf(_SC_PAGESIZE) + 200'000;
  const rlimit no_room{.rlim_cur = most, .rlim_max = most};
  setrlimit(RLIMIT_AS, &no_room);
  if (Ticker::keep_ticking()) _exit(EXIT_FAILURE);
  run_on_large_stack([&] { _exit(status_at_time_limit(guard)); });
  _exit(EXIT_FAILURE);
}

TEST(Ticker, ThatCannotStartLeavesTheGuardToCountPolls) {
#ifdef __SANITIZE_ADDRESS__
  GTEST_SKIP() << "the sanitizer itself needs room to map";
#endif
  // This style starts a new process, in which no thread has run.
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(run_without_room(), testing::ExitedWithCode(EXIT_SUCCESS), "");
}

}  // namespace
}  // namespace upstar::test
