#pragma once

#include "lang/runtime/call.hpp"

namespace upstar {

// The body of `play(g)`: a dialogue over the host's input, or else an event that hands it the game.
Object play(Call& call);

}  // namespace upstar
