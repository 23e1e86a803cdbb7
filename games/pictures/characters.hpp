#pragma once

#include <string_view>
#include <vector>

namespace upstar::pictures {

// The characters of UTF-8 text. A control character, which no picture can hold, becomes a space.
std::vector<std::string_view> printable_characters(std::string_view text);

}  // namespace upstar::pictures
