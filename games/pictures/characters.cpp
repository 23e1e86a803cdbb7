#include "games/pictures/characters.hpp"

#include "values/support/text.hpp"

namespace upstar::pictures {
namespace {

bool is_printable(std::string_view character) {
  const auto byte = [&](std::size_t index) { return static_cast<unsigned char>(character[index]); };
  if (character.size() == 1) return byte(0) >= 0x20 && byte(0) < 0x7F;
  return (byte(0) != 0xC2 || byte(1) >= 0xA0) && character != "\uFFFE" && character != "\uFFFF";
}

}  // namespace

std::vector<std::string_view> printable_characters(std::string_view text) {
  std::vector<std::string_view> characters;
  while (!text.empty()) {
    const std::string_view character = leading_character(text);
    characters.push_back(is_printable(character) ? character : " ");
    text.remove_prefix(character.size());
  }
  return characters;
}

}  // namespace upstar::pictures
