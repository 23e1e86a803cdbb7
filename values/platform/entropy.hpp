#pragma once

#include <cstdint>

namespace upstar {

// A number that differs from run to run. It is not fit for secrets.
std::uint64_t fresh_seed();

}  // namespace upstar
