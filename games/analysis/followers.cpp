#include <fmt/format.h>

#include <unordered_set>

#include "games/analysis.hpp"
#include "values/support/errors.hpp"
#include "values/support/limits.hpp"

namespace upstar {

Positions followers(Engine& engine, const PositionPtr& g) {
  Positions all = {g};
  std::unordered_set<Identity, Hash> seen = {g->identity(engine)};
  for (std::size_t next = 0; next < all.size(); ++next) {
    for (const Player player : players) {
      for (PositionPtr& option : all[next]->options(engine, player)) {
        engine.guard().poll();
        if (seen.insert(option->identity(engine)).second) all.push_back(std::move(option));
      }
    }
    if (all.size() > limits::listed_options) {
      throw LimitReached(
          fmt::format("this game has more followers than the limit of {}", limits::listed_options));
    }
  }
  return all;
}

}  // namespace upstar
