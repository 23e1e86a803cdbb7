#pragma once

#include <span>
#include <string>

#include "values/numbers/integer.hpp"

namespace upstar::heaps {

// "3, 4, 5".
std::string comma_separated(std::span<const Integer> numbers);

// Short enough for a sentence.
std::string brief(const Integer& number);

}  // namespace upstar::heaps
