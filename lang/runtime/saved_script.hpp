#pragma once

#include <string>
#include <string_view>

#include "lang/runtime/registry.hpp"

// The files that `save` writes. docs/pictures.md gives the format, which every later release must
// still read.
namespace upstar {

// A script whose last result is the object, with each game as its value. Throws Error for an object
// that no script can rebuild, such as a function.
std::string saved_script(Engine& engine, const Registry& registry, const Object& object);

// The format in which the text says that it was saved, or 0. Throws Error if that is newer than
// this release knows.
std::size_t saved_format(std::string_view text, std::string_view path);

}  // namespace upstar
