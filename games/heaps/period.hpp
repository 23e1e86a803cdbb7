#pragma once

#include <cstddef>
#include <optional>

#include "games/heaps/nim_value.hpp"
#include "games/heaps/rules.hpp"
#include "values/support/guard.hpp"

namespace upstar::heaps {

struct Period {
  std::size_t length = 0;
  std::size_t start = 0;      // the first heap from which it holds
  std::size_t proved_at = 0;  // the largest heap that the proof looks at

  // The smallest heap that the period gives the same value as this one.
  std::size_t first_like(const Integer& heap) const;
};

// The least period that these values prove for all heaps.
std::optional<Period> prove_period(Guard& guard, const Rules& rules, NimValues values);

}  // namespace upstar::heaps
