#pragma once

#include <optional>
#include <string>

#include "lang/syntax/mistakes.hpp"

namespace upstar::syntax {

// What to write instead, if the text at the offset looks like a habit from another language or a
// known slip in the book's notation.
std::optional<std::string> hint_at(const ParseState& state, std::uint32_t offset, Wanted wanted);

}  // namespace upstar::syntax
