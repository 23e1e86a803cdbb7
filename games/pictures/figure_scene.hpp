#pragma once

#include <vector>

#include "games/pictures/numbers.hpp"
#include "games/pictures/scene.hpp"
#include "values/support/guard.hpp"

namespace upstar::pictures {

// Side by side. Throws LimitReached if they are too large to be legible.
Scene scene_of(Guard& guard, const std::vector<Figure>& figures, Numbers numbers = Numbers::hidden);

}  // namespace upstar::pictures
