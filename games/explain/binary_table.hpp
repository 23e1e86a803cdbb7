#pragma once

#include <string>
#include <vector>

#include "values/numbers/integer.hpp"

namespace upstar {

// Indented rows of labels and binary digits, with the nim-sum underneath and no final newline.
// A long or wide table is cut.
std::string binary_table(const std::vector<std::string>& labels,
                         const std::vector<Integer>& numbers);

}  // namespace upstar
