#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lang/runtime/registry.hpp"
#include "repl/input/line_reader.hpp"

namespace upstar::repl {

// What Tab offers: a name, a symbol for `\up` and the like, a command, or a file name.
Completions complete(std::string_view before_cursor, const Registry& registry,
                     const std::vector<std::string>& user_names);

// "\up ↑  \down ↓ ...", in lines for the help.
std::string symbol_table();

}  // namespace upstar::repl
