#pragma once

#include <string>
#include <string_view>

#include "lang/runtime/object.hpp"

// The files that `save` writes. docs/pictures.md gives the format, which every later release must
// still read.
namespace upstar {

// A script whose last result is the object, with each game as its value. Throws Error for an object
// that no script can rebuild, such as a function.
std::string saved_script(Engine& engine, const Object& object);

// Throws Error if the text says that it was saved in a format newer than this release knows.
void require_known_format(std::string_view text, std::string_view path);

}  // namespace upstar
