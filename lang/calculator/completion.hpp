#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "lang/runtime/registry.hpp"

namespace upstar {

// What may be put in place of the end of the text before the cursor. A choice with a space inside
// is a word and what it stands for: "\up ↑".
struct Completions {
  std::size_t replaced_bytes = 0;
  std::vector<std::string> choices{};
  bool wants_file_name = false;  // in which case the host finds the choices
};

// What Tab offers: a name, a symbol for `\up` and the like, a command, or a file name.
Completions complete(std::string_view before_cursor, const Registry& registry,
                     const std::vector<std::string>& user_names);

// "\up ↑  \down ↓ ...", in lines for the help.
std::string symbol_table();

}  // namespace upstar
