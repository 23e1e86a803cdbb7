#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <stdexcept>
#include <thread>

#include "lang/runtime/picture.hpp"
#include "lang/runtime/tables.hpp"
#include "tests/lang/runtime/recorder.hpp"

namespace upstar::test {
namespace {

using testing::HasSubstr;

struct MemoryFiles : Recorder {
  std::string read_file(Guard& /*guard*/, const std::string& path) override {
    if (!files.contains(path)) throw Error("no " + path);
    return files[path];
  }
  void write_file(Guard& /*guard*/, const std::string& path, std::string_view content) override {
    files[path] = content;
  }

  std::map<std::string, std::string> files;
};

TEST(Events, AResultCarriesItsObject) {
  Recorder recorder;
  recorder.run("½; ↑; nim(2); moves(nim(1))[1]; [1]; \"a\"; true; left; len; thermograph(±1)");
  std::string kinds;
  for (const Event& event : recorder.events) kinds.append(kind_name(event.object)).append(" ");
  EXPECT_EQ(kinds, "number value position move list string boolean player function thermograph ");
}

TEST(Events, AKeptObjectOutlivesItsNameAndCanBeAskedAbout) {
  Recorder recorder;
  Calculator& calculator = recorder.calculator;
  recorder.enter("game h(n) = {h(n - k) for k in 1..2 if k <= n}; moves(h(5))");
  const Handle handle = calculator.keep(recorder.events.at(0).object.items()[0]);
  calculator.enter(":clear");
  recorder.enter("winning_moves = 0");

  Object moves;
  EXPECT_EQ(calculator.call("winning_moves", {*calculator.kept(handle)}, moves), Ending::finished);
  calculator.show(moves);
  EXPECT_THAT(recorder.events.back().text, HasSubstr("h(3)"));
  calculator.explain(*calculator.kept(handle));
  EXPECT_EQ(recorder.events.back().explanation->result, "*");
  calculator.define("g", *calculator.kept(handle));
  calculator.release(handle);
  EXPECT_EQ(calculator.kept(handle), nullptr);
  EXPECT_EQ(recorder.enter("form(g)"), "h(4)");
  EXPECT_EQ(calculator.call("no_such", {}, moves), Ending::error);
}

TEST(Events, ATableIsAStringThatKeepsItsCells) {
  Recorder recorder;
  recorder.run(
      "t = table((a, b) -> nim(a, b), 1..2, 1..3)\n"
      "for k in 1..50 do u = table(nim_sum, [k], 1..3) end\n"
      "t; print(u); t + \"!\"");
  EXPECT_TRUE(recorder.events.at(0).object.is_string());
  const Table::Cell& cell = recorder.events.at(0).table->rows.at(2).at(1);
  EXPECT_EQ(cell.text, "*3");
  EXPECT_EQ(kind_name(cell.object), "position");
  EXPECT_EQ(recorder.events.at(1).table->rows.at(1).at(0).text, "50");
  EXPECT_EQ(recorder.events.at(2).table, nullptr);
}

TEST(Events, AFailedCheckHasItsPartsAndSteps) {
  Recorder recorder;
  recorder.run("check true and 0 < ↑ < *; check is_number(↑ + ↑)");
  const Objection& order = *recorder.events.at(0).objection;
  EXPECT_EQ(order.claim, "step 2, ↑ < *");
  EXPECT_EQ(order.parts.at(1).text, "*");
  EXPECT_EQ(order.steps.at(0).rule, "relation");
  const Objection::Part& argument = recorder.events.at(1).objection->parts.at(0);
  EXPECT_EQ(argument.label + " " + argument.text, "↑ + ↑ ⇑");
}

TEST(Events, APictureIsRenderedByTheHost) {
  Recorder recorder;
  EXPECT_THAT(recorder.run("draw(hackenbush(\"BR\"))"), testing::Not(HasSubstr("\x1b")));
  const Picture& picture = *recorder.events.at(0).picture;
  EXPECT_EQ(picture.positions.size(), 1);
  recorder.calculator.perform([&] {
    EXPECT_THAT(pictures::to_svg(picture.scene()), HasSubstr("<svg"));
    EXPECT_THAT(picture.in_characters(Notation::book, true), HasSubstr("\x1b"));
  });
}

TEST(Events, APlaceSpansSeveralLines) {
  Recorder recorder;
  recorder.run("½\ncheck [1,\n 2] == []");
  const Place& place = recorder.events.at(1).place;
  EXPECT_EQ(place.script.substr(place.begin, place.end - place.begin), "check [1,\n 2] == []");
}

TEST(Hosts, SupplyTheFiles) {
  MemoryFiles host;
  host.files = {{"lib/a.cgt", "x = 1; save(\"b.cgt\", [↑]); load(\"b.cgt\")"},
                {"c", "load(\"c\")"}};
  EXPECT_EQ(host.enter("load(\"lib/a.cgt\")"), "[↑]");
  EXPECT_TRUE(host.files.contains("lib/b.cgt"));
  EXPECT_THAT(host.enter("load(\"c\")"), HasSubstr("load each other"));
  host.enter("x = 2");
  host.enter("load(\"lib/a.cgt\"); 1/0");
  EXPECT_EQ(host.enter("x"), "2");
}

TEST(Hosts, ReadBackAListOfAnyDepth) {
  MemoryFiles host;
  for (const char* depth : {"99", "100", "101", "20000"}) {
    EXPECT_EQ(host.run(std::string("xs = []; for k in 1..") + depth +
                       " do xs = [k, xs, ±k] end; save(\"f\", xs); load(\"f\") == xs"),
              "true");
  }
}

TEST(Hosts, MayInterruptFromAnotherThreadOrATick) {
  struct Impatient : Recorder {
    void tick(const Progress& /*progress*/) override {
      std::thread([this] { calculator.interrupt(); }).join();
    }
  } host;
  std::thread([&host] { host.enter("while true do end"); }).join();
  EXPECT_EQ(host.ending, Ending::interrupted);
}

TEST(Hosts, MayCallTheCalculatorFromAnEvent) {
  struct Illustrator : Recorder {
    void show(const Event& event) override {
      Recorder::show(event);
      if (event.kind == Event::Kind::result) calculator.draw(event.object);
    }
  } host;
  EXPECT_EQ(host.run("nim(3)"), "*3\n1: ●●● 3");
  host.run("true; 1");
  EXPECT_EQ(host.ending, Ending::error);
  EXPECT_EQ(host.events.size(), 2);
}

TEST(Hosts, GetTheirOwnExceptionsBackWithTheNamesUnchanged) {
  struct Broken : Recorder {
    void show(const Event& event) override {
      if (event.kind == Event::Kind::print) throw std::logic_error("the host's own");
      Recorder::show(event);
    }
  } host;
  host.enter("x = 1");
  EXPECT_THROW(host.enter("x = 2; print(x)"), std::logic_error);
  EXPECT_EQ(host.enter("x"), "1");
  EXPECT_THAT(host.enter("1/0"), HasSubstr("zero"));
}

TEST(Prompt, AFailedAccumulationChangesNothing) {
  Recorder recorder;
  recorder.enter("xs = [1]; n = 1");
  for (const char* input : {"xs = xs + [2] + [1/0]", "xs = xs + [2] + 3", "n = n + 1 + [2]",
                            "xs = xs + (if true then xs = [5]; 1/0 end)"}) {
    recorder.enter(input);
    EXPECT_EQ(recorder.ending, Ending::error) << input;
    EXPECT_EQ(recorder.enter("[xs, n]"), "[[1], 1]") << input;
  }
}

}  // namespace
}  // namespace upstar::test
