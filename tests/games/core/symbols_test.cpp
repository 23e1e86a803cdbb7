#include "games/symbols.hpp"

#include <gtest/gtest.h>

#include <string>

#include "tests/support/random.hpp"

namespace upstar::test {
namespace {

TEST(Symbols, AreFoundEightAtATimeAsOneByOne) {
  Random random(9);
  for (int trial = 0; trial < trials(2000); ++trial) {
    const std::string_view symbols = every_symbol.substr(0, random.between(0, 6));
    std::string text;
    std::uint64_t expected = 0;
    for (int count = random.between(0, 64); std::ssize(text) < count;) {
      // One bit may differ from a symbol's, the top one too.
      const int flipped = random.one_in(2) ? 0 : 1 << random.between(0, 7);
      const auto character = static_cast<char>(random.pick(every_symbol.substr(0, 8)) ^ flipped);
      if (symbols.find(character) != std::string::npos) expected |= std::uint64_t{1} << text.size();
      text += character;
    }
    ASSERT_EQ(places_of(text, symbols), expected) << text;
  }
}

}  // namespace
}  // namespace upstar::test
