#include "tests/support/positions.hpp"

#include <map>

#include "games/compose.hpp"

namespace upstar::test {
namespace {

using TreesByForm = std::map<std::string, Naive::Game>;

Naive::Game span_moves(Naive& naive, Engine& engine, const Position& g, TreesByForm& known) {
  const std::string form = g.form(engine, Notation::ascii);
  if (const auto found = known.find(form); found != known.end()) return found->second;
  PerPlayer<Naive::Games> options;
  for (const Player player : players) {
    for (const Move& move : g.moves(engine, player)) {
      options[player].insert(span_moves(naive, engine, *move.result, known));
    }
  }
  return known[form] = naive.form(options.left, options.right);
}

}  // namespace

Naive::Game tree_of(Naive& naive, Engine& engine, const Position& g) {
  TreesByForm known;
  return span_moves(naive, engine, g, known);
}

PositionPtr random_form(Random& random, Engine& engine, int depth) {
  if (depth == 0) {
    Store& store = engine.store();
    return value_position(random.one_in(2) ? random.value(store, 0)
                                           : random.all_small_value(store, 0));
  }
  PerPlayer<Positions> options;
  for (const Player player : players) {
    for (int count = random.between(0, 3); count > 0; --count) {
      options[player].push_back(random_form(random, engine, random.between(0, depth - 1)));
    }
  }
  return form_position(options.left, options.right);
}

}  // namespace upstar::test
