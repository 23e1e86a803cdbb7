#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "lang/runtime/tables.hpp"
#include "python/binding/turn.hpp"

// Between Python's objects and the language's. All of this is Python's code: see Kernel.
namespace upstar::python {

// Bytes that are not UTF-8 pass both ways, as they do in the name of a file.
std::string utf8_of(nb::handle text);
nb::object to_str(std::string_view text);
nb::object to_str_or_none(const std::optional<std::string>& text);

// The rest need a Turn.

Object to_object(nb::handle given);
// Of each item of a list or a tuple.
Objects to_objects(nb::handle sequence);

nb::object to_python(const Object& object);
nb::object to_table(const Table& table, std::string_view text);

}  // namespace upstar::python
