#include <gtest/gtest.h>

#include <thread>
#include <upstar/games.hpp>
#include <vector>

#include "tests/support/small_thread.hpp"

namespace upstar::games {
namespace {

using test::on_small_thread;

std::string switch_plus_up(const Context& context) {
  return (context.form({context.number(2)}, {context.number(0)}) + context.up()).text();
}

TEST(InstalledThreads, MayHaveSmallStacks) {
  for (const std::size_t kilobytes : {128, 512}) {
    on_small_thread(kilobytes, [] { EXPECT_EQ(switch_plus_up(Context()), "{2↑|↑}"); });
  }
}

TEST(InstalledThreads, MayTakeTurnsWithAContext) {
  const Context context;
  const Position board = context.domineering(3, 4);
  on_small_thread(128, [&] {
    EXPECT_EQ(switch_plus_up(context), "{2↑|↑}");
    EXPECT_EQ(board.outcome(), Outcome::right);
  });
  EXPECT_EQ(board.value(), context.number(-3, 2));
}

TEST(InstalledThreads, ReachGamesFarDeeperThanTheirOwnStacks) {
  on_small_thread(128, [] {
    const Context context;
    const Value zero = context.number(0);
    Value deep = context.form({zero}, {context.number(-1)});
    for (int level = 0; level < 3000; ++level) deep = context.form({zero}, {deep});
    EXPECT_EQ(-(-deep), deep);
    EXPECT_GT(deep.text().size(), 3000);
  });
}

TEST(InstalledThreads, WorkAtOnceInSeparateContexts) {
  std::vector<std::string> answers(4);
  std::vector<std::thread> threads;
  threads.reserve(answers.size());
  for (std::string& answer : answers) {
    threads.emplace_back([&answer] { answer = Context().domineering(4, 4).value().text(); });
  }
  for (std::thread& thread : threads) thread.join();
  EXPECT_EQ(answers, std::vector(4, Context().domineering(4, 4).value().text()));
}

}  // namespace
}  // namespace upstar::games
