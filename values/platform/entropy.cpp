#include "values/platform/entropy.hpp"

#include <chrono>
#include <exception>
#include <random>

namespace upstar {

std::uint64_t fresh_seed() {
  const auto time =
      static_cast<std::uint64_t>(std::chrono::system_clock::now().time_since_epoch().count());
  try {
    std::random_device device;
    const std::uint64_t high = device();
    return time ^ (high << 32U) ^ device();
  } catch (const std::exception&) {
    return time;  // a sandbox may have no such device
  }
}

}  // namespace upstar
