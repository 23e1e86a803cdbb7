#pragma once

#include <upstar/games.hpp>

#include "games/position.hpp"
#include "values/include/access.hpp"

namespace upstar::games {

// As values::Access does, for positions.
struct Access : values::Access {
  using values::Access::inner;
  using values::Access::outer;

  static Position outer(std::shared_ptr<Engine> engine, PositionPtr g) {
    return {std::move(engine), std::move(g)};
  }
  static std::vector<Move> outer(const std::shared_ptr<Engine>& engine, const Moves& moves) {
    std::vector<Move> result;
    result.reserve(moves.size());
    for (const auto& move : moves) result.push_back({move.action, outer(engine, move.result)});
    return result;
  }
};

}  // namespace upstar::games
