#pragma once

#include "games/loopy/play_graph.hpp"
#include "lang/rulesets/game_graph.hpp"

namespace upstar::rulesets {

// Where a call of a `loopy game` is in the play graph, which takes its options from `calls`.
loopy::Node node_of_call(loopy::PlayGraph& graph, GameGraph& calls, Term call);

}  // namespace upstar::rulesets
