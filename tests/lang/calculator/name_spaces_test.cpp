#include <gtest/gtest.h>

#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/scoped.hpp"
#include "tests/lang/runtime/recorder.hpp"

namespace upstar::test {
namespace {

struct SpacedRecorder : Recorder {
  std::string read_file(Guard& /*guard*/, const std::string& /*path*/) override {
    return "loaded = x + 1";
  }
  std::string run_in(NameSpace& space, std::string_view script) {
    const Scoped<NameSpace*> in_use(names.space(), &space);
    return run(script);
  }

  Names& names = calculator.interpreter().names();
};

TEST(NameSpaces, EachHasItsOwnNamesEvenFromOneFile) {
  SpacedRecorder recorder;
  NameSpace first = recorder.names.new_space();
  NameSpace second = recorder.names.new_space();
  recorder.run_in(first, "x = 1; load(\"file\")");
  recorder.run_in(second, "x = 10; load(\"file\")");
  EXPECT_EQ(recorder.run_in(first, "[x, loaded]"), "[1, 2]");
  EXPECT_EQ(recorder.run_in(second, "[x, loaded]"), "[10, 11]");
  EXPECT_TRUE(recorder.calculator.names().empty());
}

TEST(NameSpaces, AFunctionOutlivesItsSpace) {
  SpacedRecorder recorder;
  Object function;
  {
    NameSpace space = recorder.names.new_space();
    const Scoped<NameSpace*> in_use(recorder.names.space(), &space);
    recorder.calculator.evaluate("xs = [1, 2]; n -> len(xs) + n", "test", function);
  }
  recorder.calculator.define("f", function);
  EXPECT_EQ(recorder.run("xs = []; f(5)"), "7");
}

}  // namespace
}  // namespace upstar::test
