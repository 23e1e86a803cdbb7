#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/explain/step.hpp"
#include "values/numbers/integer.hpp"

namespace upstar {

// Rows of labels and binary digits, with the nim-sum underneath. A long or wide table is cut. With
// a heading for them, such as "size", the numbers stand in decimal too.
Step::Table binary_table(const std::vector<std::string>& labels,
                         const std::vector<Integer>& numbers, std::string_view heading = {});

}  // namespace upstar
