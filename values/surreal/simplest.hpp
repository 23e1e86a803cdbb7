#pragma once

#include <optional>

#include "values/surreal/number.hpp"

namespace upstar::surreal {

struct End {
  Surreal at;
  bool is_included = false;
};

// A missing end is beyond every number.
struct Interval {
  std::optional<End> low;
  std::optional<End> high;

  bool contains(const Surreal& x) const;
};

// The first to be born, if the interval holds any. Its signs start those of all the others.
std::optional<Surreal> simplest_in(Guard& guard, Interval interval);

// The number whose signs are all that those of a and b start with.
Surreal common_ancestor(Guard& guard, const Surreal& a, const Surreal& b);

}  // namespace upstar::surreal
