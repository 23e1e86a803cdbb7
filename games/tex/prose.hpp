#pragma once

#include <string>
#include <string_view>

#include "values/notation.hpp"

// Typesets the program's own text, which is in book notation or in ASCII: mathematics as
// mathematics, calls in typewriter type, and words as they are. Any other text is safe too.
namespace upstar::tex {

// One paragraph, for text mode.
std::string prose(std::string_view text, Notation notation = Notation::book);

// For math mode. A form such as "{0,*|1} + nim(2)" becomes a formula. Text with words in it becomes
// a box, a line for each of its lines, which serves in text mode as well.
std::string formula(std::string_view text, Notation notation = Notation::book);

}  // namespace upstar::tex
