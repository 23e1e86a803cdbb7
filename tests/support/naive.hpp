#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "values/store.hpp"

namespace upstar::test {

// Game trees straight from the definitions. It shares no idea with the store, so it can judge it.
class Naive {
 public:
  // Two games have the same number exactly when they have the same form. 0 is the zero game.
  using Game = std::size_t;
  using Games = std::set<Game>;

  Naive() { form({}, {}); }

  // As written, with nothing simplified.
  Game form(const Games& lefts, const Games& rights);
  Games options(Game g, Player player) const;

  bool leq(Game g, Game h);
  bool equal(Game g, Game h) { return leq(g, h) && leq(h, g); }
  Game negative(Game g);
  // The sum as a form, unsimplified.
  Game add(Game g, Game h);
  Game ordinal_sum(Game base, Game branch);
  Game canonical(Game g);
  std::size_t depth(Game g);
  bool wins_misere_moving_first(Game g, Player player);

  // The tree of a stored value's canonical form.
  Game from_store(Store& store, Value g);
  // The value that the store gives to a tree.
  Value to_store(Store& store, Game g);

 private:
  Games simplest_left_options(Game g);

  std::vector<std::pair<Games, Games>> forms_;
  std::map<std::pair<Games, Games>, Game> numbers_;
  std::map<std::pair<Game, Game>, bool> order_;
  std::map<std::pair<Game, Game>, Game> sums_;
  std::map<Game, Game> negatives_;
  std::map<Game, Game> canonicals_;
  std::map<Game, std::size_t> depths_;
  std::map<std::pair<Game, Player>, bool> misere_wins_;
  std::map<Value, Game> trees_;
  std::map<Game, Value> values_;
};

}  // namespace upstar::test
