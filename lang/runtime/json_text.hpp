#pragma once

#include <string>

#include "lang/runtime/object.hpp"

// Objects as JSON. Lists, sets, maps, strings, integers, truths and nothing are JSON's own, and the
// rest is its text in ASCII notation. docs/data.md has the details.
namespace upstar {

std::string json_text(Engine& engine, const Object& object);

// The same, but `null` for what is too long or too deep for a program to expect on a line.
std::string json_of_result(Engine& engine, const Object& object);

}  // namespace upstar
