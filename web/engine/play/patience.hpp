#pragma once

#include <optional>

#include "values/support/errors.hpp"
#include "values/support/guard.hpp"

namespace upstar::web {

// The result of some work, or nothing if it takes longer than that or meets another limit.
template <class Work>
auto within(Guard& guard, double seconds, Work work) -> std::optional<decltype(work())> {
  try {
    const Guard::Watch watch(guard, {.seconds = seconds});
    return work();
  } catch (const OutOfMemory&) {
    throw;  // for the calculator to drop its tables
  } catch (const LimitReached&) {
    return std::nullopt;
  }
}

}  // namespace upstar::web
