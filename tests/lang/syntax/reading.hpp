#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "lang/syntax/parse.hpp"

namespace upstar::test {

// Parses on a large stack.
syntax::Script parsed(std::string_view text);

// The script's tree in prefix notation: `1 + f(x)` gives `(1 + (call f x))`. A named value is
// `[number ups nimber]`.
std::string tree_of(std::string_view text);

std::optional<syntax::SyntaxError> error_in(std::string_view text);

// "line:column: message", or "no error".
std::string complaint_about(std::string_view text);

std::string repeated(std::string_view text, std::size_t count);

}  // namespace upstar::test
