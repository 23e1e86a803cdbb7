#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "lang/runtime/registry.hpp"

namespace upstar::web {

// The bytes [begin, end). The kind is a `TokenKind` of src/worksheet/reader.ts.
struct Token {
  std::string_view kind;
  std::size_t begin;
  std::size_t end;
};

// By the grammar's own rules for words and symbols. Any text will do, whether or not it parses.
std::vector<Token> tokens_of(std::string_view text, const Registry& registry);

}  // namespace upstar::web
