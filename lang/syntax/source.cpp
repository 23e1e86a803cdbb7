#include "lang/syntax/source.hpp"

#include <algorithm>
#include <utility>

#include "lang/syntax/unicode.hpp"
#include "values/notation.hpp"
#include "values/support/errors.hpp"

namespace upstar::syntax {
namespace {

// Decoding can triple the size, and the result must fit a Span.
constexpr std::size_t most_script_bytes = std::size_t{1} << 30U;
constexpr char32_t replacement_character = 0xFFFD;

template <bool is_big_endian>
Character first_utf16_character(std::string_view bytes) {
  const auto unit = [&](std::size_t at) -> char32_t {
    const char32_t first = static_cast<unsigned char>(bytes[at]);
    const char32_t second = static_cast<unsigned char>(bytes[at + 1]);
    return is_big_endian ? (first << 8U) | second : (second << 8U) | first;
  };
  if (bytes.size() < 2) return {};
  const char32_t high = unit(0);
  if (high < 0xD800 || high > 0xDFFF) return {high, 2};
  if (high > 0xDBFF || bytes.size() < 4 || unit(2) < 0xDC00 || unit(2) > 0xDFFF) return {};
  return {0x10000 + ((high - 0xD800) << 10U) + (unit(2) - 0xDC00), 4};
}

struct Encoding {
  Character (*first)(std::string_view);
  std::size_t unit_size;
  std::size_t mark_size;
};

Encoding encoding_of(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return {first_utf16_character<false>, 2, 2};
  if (bytes.starts_with("\xFE\xFF")) return {first_utf16_character<true>, 2, 2};
  return {first_character, 1, bytes.starts_with("\xEF\xBB\xBF") ? 3U : 0U};
}

}  // namespace

Source::Source(std::string name, std::string_view bytes) : name_(std::move(name)), line_starts_{0} {
  if (bytes.size() > most_script_bytes) throw LimitReached("the script passes the limit of 1 GB");
  const Encoding encoding = encoding_of(bytes);
  bytes.remove_prefix(encoding.mark_size);
  text_.reserve(bytes.size());
  const auto here = [&] { return static_cast<std::uint32_t>(text_.size()); };
  char32_t previous = 0;
  while (!bytes.empty()) {
    Character next = encoding.first(bytes);
    if (next.size == 0) {
      next = {replacement_character, std::min(encoding.unit_size, bytes.size())};
      if (!first_undecodable_) first_undecodable_ = Span{here(), here() + 3};
    }
    if (next.code != '\r' && next.code != '\n') {
      append_character(text_, next.code);
    } else if (next.code == '\r' || previous != '\r') {
      text_ += '\n';
      line_starts_.push_back(here());
    }
    previous = next.code;
    bytes.remove_prefix(next.size);
  }
}

std::size_t Source::line_of(std::uint32_t offset) const {
  return std::ranges::upper_bound(line_starts_, offset) - line_starts_.begin();
}

Place Source::place_of(std::uint32_t offset) const {
  const std::size_t line = line_of(offset);
  return {line, character_count(text({line_starts_[line - 1], offset})) + 1};
}

std::string_view Source::line_text(std::size_t line) const {
  const std::string_view rest = text().substr(line_starts_.at(line - 1));
  return rest.substr(0, rest.find('\n'));
}

}  // namespace upstar::syntax
