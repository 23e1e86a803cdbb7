#pragma once

#include <vector>

#include "values/numbers/integer.hpp"
#include "values/support/guard.hpp"

namespace upstar::heaps {

// The numbers from 0 to `largest` that share no bit with `pattern`, and leave a wanted remainder on
// division by the size of `is_wanted`. The time goes by the digits of `largest` and by how many
// there are. Throws TooCostly at once if they are too many to list.
std::vector<Integer> numbers_avoiding(Guard& guard, const Integer& pattern, const Integer& largest,
                                      const std::vector<bool>& is_wanted);

}  // namespace upstar::heaps
