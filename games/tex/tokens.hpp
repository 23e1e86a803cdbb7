#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "values/notation.hpp"

namespace upstar::tex {

// A piece of a sentence or of a form.
struct Token {
  enum class Kind : std::uint8_t {
    space,
    word,  // or anything else that is not mathematics
    code,  // a call or a quoted string
    comma,
    letter,  // alone: a variable, or else a word such as "a"
    number,
    symbol,
    operation,
    raised,
    lowered,
    opening,  // a bracket or a brace, perhaps as part of `tiny(`
    closing,
  };
  static constexpr std::size_t none = SIZE_MAX;

  Kind kind;
  std::string_view text;
  std::string math{};          // its spelling in math mode, unless it is a word or code
  std::size_t partner = none;  // the other one of two brackets
};

// The notation is book or ASCII, and says whether `^` and `v` are arrows.
std::vector<Token> tokens_of(std::string_view text, Notation notation);

}  // namespace upstar::tex
