#pragma once

#include <string>

#include "games/hackenbush/picture.hpp"

namespace upstar::hackenbush {

// The string for a picture that was read from one, less the edge `cut` and what falls with it.
// An edge in `repeats` is written as the text that it has there.
std::string write_string(Guard& guard, const Picture& picture, EdgeIndex cut = none,
                         const Repeats& repeats = {});

}  // namespace upstar::hackenbush
