#include "games/heaps/wording.hpp"

#include "values/notation.hpp"

namespace upstar::heaps {

std::string comma_separated(std::span<const Integer> numbers) {
  std::string text;
  for (const Integer& number : numbers) {
    if (!text.empty()) text += ", ";
    text += number.to_string();
  }
  return text;
}

std::string brief(const Integer& number) {
  return shortened(number.to_string(), 60, Notation::ascii);
}

}  // namespace upstar::heaps
