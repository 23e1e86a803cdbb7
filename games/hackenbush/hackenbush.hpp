#pragma once

#include "games/hackenbush/picture.hpp"
#include "games/position.hpp"

namespace upstar::hackenbush {

// read_string() and EdgeList make pictures.
PositionPtr make_position(Picture picture, Rules rules = Rules::ordinary);

}  // namespace upstar::hackenbush
