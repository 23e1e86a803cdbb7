#pragma once

#include <concepts>
#include <string_view>

namespace upstar {

// What an operand or an argument must be, for the error when it is not.
struct Need {
  template <std::convertible_to<std::string_view> Text>
  constexpr Need(const Text& wording) : text(wording) {}

  static constexpr Need number(std::string_view wording) {
    Need need(wording);
    need.is_number = true;
    return need;
  }

  // A number of any kind will not always do.
  static constexpr Need rational_number() {
    Need need = number("a number");
    need.text_for_surreal = "a rational number";
    return need;
  }

  std::string_view text_for_surreal;  // if it differs
  std::string_view text;              // "a list or a string"
  bool is_number = false;  // if so, whoever wrote 2*3 for 6 is told how to write a product
};

}  // namespace upstar
