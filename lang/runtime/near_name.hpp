#pragma once

#include <span>
#include <string>
#include <string_view>

namespace upstar {

// In lower case with no underscores, so that LeftOptions finds left_options.
std::string bare_letters(std::string_view name);

// "; did you mean birthday?" for the first of the closest candidates, or empty if none is close.
std::string near_name_advice(std::string_view name, std::span<const std::string_view> candidates);

}  // namespace upstar
