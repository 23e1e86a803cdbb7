#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "values/store.hpp"

namespace upstar {

// `9½↑`, `19/2^`, or TeX for math mode. The first two read back as the same value.
enum class Notation : std::uint8_t { book, ascii, latex };

// Any rational, dyadic or not.
std::string to_text(const Rational& x, Notation notation);

// The whole text. It can be exponentially long, so this may throw OutOfMemory.
std::string to_text(Store& store, Value g, Notation notation);

// The whole text, if it has at most `most` characters. The cost is bounded by `most`.
std::optional<std::string> text_within(Store& store, Value g, Notation notation, std::size_t most);

// For messages: the text, cut after `most` characters with an ellipsis.
std::string brief_text(Store& store, Value g, Notation notation, std::size_t most = 120);

// A few facts in place of a text that is too long: "a game with 312 distinct subpositions, ...".
std::string summary(Store& store, Value g, Notation notation);

// Whether g prints without braces of its own: a leaf, a tiny, a miny or a power of up.
bool has_name(Store& store, Value g);

// Prose with its symbols (→ ≤ − … and the like) spelt in ASCII if the notation asks for that.
std::string in_notation(std::string_view prose, Notation notation);

// The number of characters in UTF-8 text.
std::size_t character_count(std::string_view text);

// `text`, cut after `most` characters with an ellipsis.
std::string shortened(std::string_view text, std::size_t most, Notation notation);

}  // namespace upstar
