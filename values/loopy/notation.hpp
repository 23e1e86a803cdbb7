#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "values/loopy/game.hpp"
#include "values/notation.hpp"
#include "values/support/function_ref.hpp"

// As values/notation.hpp, for loopy games: `2over`, `{on|0} & *`, `a{0|{1|a}}`. The text of a Game
// may have `&` at its top level, and that of a Form never has.
namespace upstar::loopy {

// The whole text, if it has at most `most` characters. The cost is bounded by `most`.
std::optional<std::string> text_within(Store& store, Game g, Notation notation, std::size_t most);

// For messages: the text, cut after `most` characters with an ellipsis.
std::string brief_text(Store& store, Game g, Notation notation, std::size_t most = 120);
std::string brief_text(Store& store, Form g, Notation notation, std::size_t most = 120);

// The whole text. It can be exponentially long, so this may throw OutOfMemory.
std::string to_text(Store& store, Game g, Notation notation);
std::string to_text(Store& store, Form g, Notation notation);

// g in braces, even if it has a name. Followers from which play can return to g are written out
// inside it, and any other option is given to `text_of`.
std::string in_braces(Store& store, Form g, Notation notation,
                      FunctionRef<std::string(Form)> text_of);

}  // namespace upstar::loopy
