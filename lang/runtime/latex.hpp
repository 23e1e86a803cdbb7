#pragma once

#include <string>
#include <string_view>

#include "lang/runtime/tables.hpp"

// LaTeX for what a script holds as strings. All else has it from its type: see Printer::write().
namespace upstar {

// A tabular, for either mode. Its strings are in that notation.
std::string latex_of_table(Engine& engine, const Table& table, Notation notation);

}  // namespace upstar
