#pragma once

#include <cstdint>
#include <span>

namespace upstar::heaps {

// A nim-value in a table. It is at most the number of options, so it fits.
using NimValue = std::uint32_t;

// Of heaps 0, 1, 2 and so on.
using NimValues = std::span<const NimValue>;

}  // namespace upstar::heaps
