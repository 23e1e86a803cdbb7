#include <algorithm>
#include <array>
#include <utility>

#include "values/notation.hpp"
#include "values/support/text.hpp"

namespace upstar {
namespace {

constexpr auto ascii_spellings = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"→", "->"},       {"≤", "<="},  {"≥", ">="},    {"≠", "!="}, {"−", "-"},  {"–", "-"},
    {"—", "--"},       {"…", "..."}, {"⊕", "xor"},   {"×", "x"},  {"·", "."},  {"±", "+-"},
    {"↑", "^"},        {"↓", "v"},   {"⇑", "^^"},    {"⇓", "vv"}, {"∥", "||"}, {"‖", "||"},
    {"½", "1/2"},      {"¼", "1/4"}, {"⅛", "1/8"},   {"─", "-"},  {"è", "e"},  {"φ", "phi"},
    {"∞", "infinity"}, {"⊗", "(x)"}, {"ω", "omega"},
});

}  // namespace

std::string in_notation(std::string_view prose, Notation notation) {
  if (notation != Notation::ascii) return std::string(prose);
  std::string text;
  while (!prose.empty()) {
    const auto spelling =
        static_cast<unsigned char>(prose.front()) < 0x80U
            ? ascii_spellings.end()
            : std::ranges::find_if(
                  ascii_spellings,
                  [&](const auto& entry) { return prose.starts_with(entry.first); });
    const bool is_respelt = spelling != ascii_spellings.end();
    const bool is_mixed_number = is_respelt && spelling->second.starts_with("1/") &&
                                 !text.empty() && text.back() >= '0' && text.back() <= '9';
    if (is_mixed_number) text += ' ';
    text += is_respelt ? spelling->second : prose.substr(0, 1);
    prose.remove_prefix(is_respelt ? spelling->first.size() : 1);
  }
  return text;
}

std::size_t character_count(std::string_view text) {
  std::size_t count = 0;
  for (std::size_t at = 0; at < text.size(); ++count) {
    at +=
        static_cast<unsigned char>(text[at]) < 0x80 ? 1 : leading_character(text.substr(at)).size();
  }
  return count;
}

std::string shortened(std::string_view text, std::size_t most, Notation notation) {
  std::size_t characters = 0;
  for (std::size_t at = 0; at < text.size(); at += leading_character(text.substr(at)).size()) {
    if (characters++ == most) {
      return std::string(text.substr(0, at)) + (notation == Notation::book ? "…" : "...");
    }
  }
  return std::string(text);
}

}  // namespace upstar
