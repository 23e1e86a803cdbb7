#pragma once

#include <cstddef>

#include "values/support/guard.hpp"

namespace upstar::test {

inline std::size_t recurse(Guard& guard, std::size_t depth) {
  guard.poll();
  const volatile std::size_t below = depth == 0 ? 0 : recurse(guard, depth - 1);
  return below + 1;
}

[[noreturn]] inline void poll_for_ever(Guard& guard) {
  for (;;) guard.poll();
}

}  // namespace upstar::test
