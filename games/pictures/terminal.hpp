#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "games/figure.hpp"
#include "games/pictures/canvas.hpp"
#include "games/pictures/numbers.hpp"

// Pictures in characters. What does not fit is cut, with a count.
namespace upstar::pictures {

// Side by side.
Canvas canvas_of(const std::vector<Figure>& figures, Notation notation, Numbers numbers);

enum class Level : std::uint8_t { tops, bottoms };

// As many of `count` pictures as fit, in rows.
Canvas side_by_side(std::size_t count, const std::function<Canvas(std::size_t)>& picture,
                    Notation notation, Level level);

}  // namespace upstar::pictures
