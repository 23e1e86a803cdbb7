#pragma once

#include "lang/rulesets/game_graph.hpp"

// Questions about the whole game tree of a call. They need no value and no deep recursion.
namespace upstar::rulesets {

// Throws Error if play can return to a call.
void require_end(GameGraph& graph, Term call);

bool is_impartial(GameGraph& graph, Term call);

}  // namespace upstar::rulesets
