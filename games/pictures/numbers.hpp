#pragma once

#include <cstdint>

namespace upstar::pictures {

// Whether edges, rows, columns and heaps bear the numbers that moves call them by.
enum class Numbers : std::uint8_t { hidden, shown };

}  // namespace upstar::pictures
