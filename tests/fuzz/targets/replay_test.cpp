#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <iterator>

#include "tests/fuzz/targets/targets.hpp"
#include "values/platform/stack.hpp"

namespace upstar::fuzz {
namespace {

std::string contents_of(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

// A crash or a hang fails too, and under the sanitizers so does any undefined behaviour.
TEST(Fuzz, EachKeptInputEndsInAnAnswerOrAMessage) {
  run_on_large_stack([] {
    for (const Target& target : targets()) {
      int count = 0;
      for (const auto& file :
           std::filesystem::directory_iterator(std::filesystem::path(KEPT_INPUTS) / target.name)) {
        const Result result = run(target, contents_of(file));
        EXPECT_EQ(result.message.empty(), result.ending == Ending::finished) << file;
        ++count;
      }
      EXPECT_GT(count, 0) << target.name;
    }
  });
}

TEST(Fuzz, FileAccessIsOff) {
  run_on_large_stack([] {
    for (const char* script :
         {"load(\"x.cgt\")", "save(\"x.cgt\", 1)", "draw(nim(1), \"x.svg\")"}) {
      EXPECT_THAT(run(targets().front(), script).message, testing::HasSubstr("file access"))
          << script;
    }
  });
}

}  // namespace
}  // namespace upstar::fuzz
