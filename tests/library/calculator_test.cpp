#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <stdexcept>
#include <upstar/calculator.hpp>

namespace upstar::lang {
namespace {

struct EventKeeper : Host {
  void show(const Event& event) override { events.push_back(event); }

  std::vector<Event> events;
};

TEST(InstalledCalculator, EventsCarryTheirData) {
  EventKeeper host;
  Calculator calculator(host, {.notation = Notation::ascii, .arguments = {"3"}});
  EXPECT_EQ(calculator.run("nim(int(args[1])); table(nim_sum, 1..2, 1..2); explain {0,1|2}\n"
                           "draw(nim(2)); check ↑ = 0; 1/0"),
            Ending::error);
  ASSERT_EQ(host.events.size(), 7);
  EXPECT_EQ(host.events[0].game->form(), "nim(3)");
  EXPECT_EQ(host.events[1].cells.at(2).at(1), "3");
  EXPECT_EQ(host.events[2].steps.at(0).rule, "dominated");
  EXPECT_THAT(host.events[3].svg, testing::HasSubstr("<svg"));
  EXPECT_FALSE(host.events[4].holds || host.events[4].steps.empty());
  EXPECT_EQ(host.events[5].column, 29);
  EXPECT_THAT(host.events[5].report, testing::StartsWith("<script>:2:29: error: division by zero"));
  EXPECT_EQ(host.events[6].text, "0 checks passed, 1 failed");
}

TEST(InstalledCalculator, APositionOutlivesItsCalculatorAndItsHost) {
  std::optional<games::Position> game;
  {
    EventKeeper host;
    Calculator(host).run("game h(n) = {h(k) for k in 0..n-1}; play(h(4))");
    game = host.events.at(0).game;
  }
  EXPECT_EQ(game->value().text(), "*4");
}

TEST(InstalledCalculator, ServesAPrompt) {
  EventKeeper host;
  Calculator calculator(host, {.seconds = 0.05});
  EXPECT_TRUE(calculator.is_unfinished("{0 |"));
  EXPECT_THAT(calculator.complete("1 + birthd").choices, testing::ElementsAre("birthday("));
  EXPECT_THAT(calculator.help("nim"), testing::StartsWith("nim("));
  EXPECT_EQ(calculator.enter("while true do end"), Ending::limit);
  calculator.interrupt();
  EXPECT_EQ(calculator.enter("1"), Ending::interrupted);
  EXPECT_EQ(calculator.enter(":quit"), Ending::quit);
}

TEST(InstalledCalculator, OnlyAFileHostHasFiles) {
  const std::string path = testing::TempDir() + "upstar-installed-calculator.cgt";
  std::string text;
  FileHost files([&text](const Event& event) { text += event.text; });
  Calculator calculator(files, {.arguments = {path}});
  calculator.run("save(args[1], ↑)");
  files.append_file(path, "1\n");
  EXPECT_EQ(calculator.run_file(path), Ending::finished);
  EXPECT_EQ(text, "↑1");
  EventKeeper host;
  EXPECT_EQ(Calculator(host).run_file(path), Ending::error);
  std::filesystem::remove(path);
}

TEST(InstalledCalculator, AHostsExceptionIsTheScriptsError) {
  struct Refuser : EventKeeper {
    std::string read_file(const std::string& /*path*/) override { throw std::out_of_range("no"); }
  } host;
  EXPECT_EQ(Calculator(host).run("\nload(\"a\")"), Ending::error);
  EXPECT_EQ(host.events.at(0).text, "no");
  EXPECT_EQ(host.events.at(0).line, 2);
}

}  // namespace
}  // namespace upstar::lang
