#include <fmt/format.h>

#include <unordered_set>

#include "games/analysis.hpp"
#include "games/compose.hpp"
#include "values/support/errors.hpp"
#include "values/support/limits.hpp"

namespace upstar {

Positions followers(Engine& engine, const PositionPtr& g) {
  Positions all = {g};
  const PositionPtr start = sum_position(terms_of(engine, *g));
  std::unordered_set<Identity, Hash> seen = {start->identity(engine)};
  for (std::size_t next = 0; next < all.size(); ++next) {
    for (const Player player : players) {
      for (PositionPtr& option : all[next]->options(engine, player)) {
        engine.guard().poll();
        // A move brackets a sum anew, which would make one position several.
        if (option->shape() == Shape::sum) option = sum_position(terms_of(engine, *option));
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
