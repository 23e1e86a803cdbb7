#pragma once

#include <cstddef>

namespace upstar {

// Keeps the count that resident_bytes() reports, as no system does.
void count_bytes(std::ptrdiff_t change);

}  // namespace upstar
