#include "lang/syntax/source.hpp"

#include <gtest/gtest.h>

namespace upstar::syntax {
namespace {

std::string utf16_bytes(std::u16string_view text, bool is_big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    const auto high = static_cast<char>(unit >> 8U);
    const auto low = static_cast<char>(unit & 0xFFU);
    bytes += is_big_endian ? std::string{high, low} : std::string{low, high};
  }
  return bytes;
}

TEST(Source, DropsTheMarkAndUnifiesLineEnds) {
  EXPECT_EQ(Source("",
                   "\xEF\xBB\xBF"
                   "a\r\nb\rc\n\r\n")
                .text(),
            "a\nb\nc\n\n");
}

TEST(Source, DecodesUtf16OfEitherOrder) {
  for (const bool is_big_endian : {false, true}) {
    const Source source("", utf16_bytes(u"\uFEFF↑\r\n𝑥", is_big_endian));
    EXPECT_EQ(source.text(), "↑\n𝑥");
    EXPECT_FALSE(source.first_undecodable());
  }
}

TEST(Source, MarksTheFirstBytesThatSpellNothing) {
  for (const char* bytes :
       {"a\xFF", "a\xC0\x80", "a\xE2\x86", "a\xED\xA0\x80", "a\xF4\x90\x80\x80"}) {
    const Source source("", bytes);
    EXPECT_EQ(source.first_undecodable(), (Span{1, 4}));
    EXPECT_TRUE(source.text().starts_with("a\uFFFD"));
  }
  EXPECT_EQ(Source("", utf16_bytes(u"\uFEFFa", false) + "x").text(), "a\uFFFD");
  EXPECT_EQ(Source("", utf16_bytes(u"\uFEFF\xD800z", true)).text(), "\uFFFDz");
}

TEST(Source, CountsColumnsInCharacters) {
  const Source source("", "1\n↑½ x\n");
  EXPECT_EQ(source.place_of(0), (Place{1, 1}));
  EXPECT_EQ(source.place_of(8), (Place{2, 4}));
  EXPECT_EQ(source.place_of(10), (Place{3, 1}));
  EXPECT_EQ(source.line_text(2), "↑½ x");
  EXPECT_EQ(source.line_text(3), "");
}

}  // namespace
}  // namespace upstar::syntax
