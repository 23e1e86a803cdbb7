#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "games/hackenbush/picture.hpp"

namespace upstar::hackenbush {

// B or L, R, and G or E, in either case.
std::optional<Colour> colour_of_letter(char letter);

// Reads "B(R, BR) + G". Throws an Error that names the offending character. All that is in one
// pair of square brackets becomes one edge, of the colour of its first, and goes in `repeats` as B,
// R and G. Without those, square brackets are an error.
Picture read_string(Guard& guard, std::string_view text, Repeats* repeats = nullptr);

struct Repeat {
  Colour colour;  // of its first edge
  std::string letters;
};

// Nothing unless the text is one pair of square brackets. It throws as read_string() does.
std::optional<Repeat> read_repeat(Guard& guard, std::string_view text);

}  // namespace upstar::hackenbush
