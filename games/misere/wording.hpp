#pragma once

#include <string>

#include "games/explain/working.hpp"

namespace upstar::misere {

// As brief_form(), for an impartial position, whose braces need no bar.
std::string barless_form(Engine& engine, const Position& g, Notation notation,
                         std::size_t most = 100);

inline std::string shown_game(const Working& working, const Position& g) {
  return barless_form(working.engine(), g, working.notation());
}

}  // namespace upstar::misere
