#pragma once

#include "games/loopy/play_graph.hpp"

namespace upstar::loopy {

// The winner of a sum can come from the values of its terms, or from the product of their graphs.
// Values are usually far cheaper, but not for a ruleset with long, tangled loops. If g looks better
// played out, this gives an equal sum with its short terms as one value. Otherwise it is null.
PositionPtr sum_to_play_out(PlayGraph& graph, const Position& g);

}  // namespace upstar::loopy
