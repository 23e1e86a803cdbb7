#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "lang/runtime/object.hpp"

// Objects as text. A game prints as its value, and a string is quoted only inside a list.
namespace upstar {

// All of it, however long.
std::string full_text(Engine& engine, const Object& object, Notation notation);

// What the user is shown: a game or a list of more than `most` characters becomes a summary that
// says how to get it all.
std::string shown_text(Engine& engine, const Object& object, Notation notation, std::size_t most);

// For messages: strings are quoted, and the text is cut after `most` characters. A position whose
// value is out of reach appears as its form.
std::string brief_text(Engine& engine, const Object& object, Notation notation, std::size_t most);

// The same, but with "…" for each value that has not been computed yet.
std::string preview(Engine& engine, const Object& object, Notation notation, std::size_t most);

// Text in the language that rebuilds the object, with each game as it was written.
std::string form_text(Engine& engine, const Object& object, Notation notation);

}  // namespace upstar
