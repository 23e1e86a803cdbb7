#pragma once

#include <string>
#include <string_view>

#include "lang/runtime/tables.hpp"

// LaTeX for what a script holds as strings. All else has it from its type: see Printer::write().
namespace upstar {

// A tabular, for either mode. Its strings are in that notation.
std::string latex_of_table(Engine& engine, const Table& table, Notation notation);

// How --latex shows a result that is a string. One that is TeX already, such as latex() gives,
// stays as it is, and so do plain words.
std::string latex_of_result(std::string_view text);

}  // namespace upstar
