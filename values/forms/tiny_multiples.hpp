#pragma once

#include <optional>

#include "values/store.hpp"

namespace upstar::forms {

// In linear time. Nothing unless g is a number plus tiny(x) or miny(x), for a number x > 0.
std::optional<Value> multiple_of_tiny(Store& store, std::size_t times, Value g);

}  // namespace upstar::forms
