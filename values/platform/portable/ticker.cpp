#include "values/platform/ticker.hpp"

#include <utility>

namespace upstar {

Ticker::Ticker(std::function<void()> ring) : ring_(std::move(ring)) {}

Ticker::~Ticker() = default;

bool Ticker::keep_ticking() { return false; }

}  // namespace upstar
