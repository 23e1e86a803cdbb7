#include "values/theory/thermograph.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <iterator>
#include <map>
#include <utility>

#include "values/support/errors.hpp"
#include "values/support/flat_table.hpp"
#include "values/support/sort_unique.hpp"
#include "values/surreal.hpp"
#include "values/theory/infinitesimals.hpp"

namespace upstar {
namespace {

struct ThermographMemo {
  explicit ThermographMemo(Store& store) : known(store.guard()) {}
  std::deque<Thermograph> graphs;
  FlatTable<Value, const Thermograph*> known;
};

const Rational& better_stop(Player player, const Rational& a, const Rational& b) {
  return player == Player::left ? std::max(a, b) : std::min(a, b);
}

Rational after_tax(Player player, const Rational& stop, const Rational& t) {
  return player == Player::left ? stop - t : stop + t;
}

int lean(const Wall::Corner& low, const Wall::Corner& high) {
  return (high.stop - low.stop).sign();
}

// Adds a point on top, and drops the one below if that turns out to be no corner.
void extend(Wall& wall, Wall::Corner point) {
  auto& corners = wall.corners;
  const std::size_t size = corners.size();
  if (size >= 2 && lean(corners[size - 2], corners.back()) == lean(corners.back(), point)) {
    corners.pop_back();
  }
  corners.push_back(std::move(point));
}

// Between two of these heights, both walls are straight.
std::vector<Rational> corner_heights(const Wall& a, const Wall& b) {
  std::vector<Rational> heights;
  heights.reserve(a.corners.size() + b.corners.size());
  for (const Wall* wall : {&a, &b}) {
    for (const Wall::Corner& corner : wall->corners) heights.push_back(corner.t);
  }
  sort_unique(heights);
  return heights;
}

// Where a gap closes that is straight from `low` to `high` and changes sign on the way.
template <class Gap>
Rational closing_height(const Gap& gap, const Rational& low, const Rational& high) {
  const Rational gap_below = gap(low);
  return low + (high - low) * gap_below / (gap_below - gap(high));
}

// At each height, whichever of two walls the player prefers.
Wall outer_wall(Guard& guard, Player player, const Wall& a, const Wall& b) {
  const auto gap = [&](const Rational& t) { return a.at(t) - b.at(t); };
  Wall outer;
  int side_below = 0;
  for (const Rational& t : corner_heights(a, b)) {
    guard.poll();
    const Rational on_a = a.at(t);
    const Rational on_b = b.at(t);
    const int side = (on_a - on_b).sign();
    if (side * side_below < 0) {
      const Rational crossing = closing_height(gap, outer.corners.back().t, t);
      extend(outer, {crossing, a.at(crossing)});
    }
    extend(outer, {t, better_stop(player, on_a, on_b)});
    side_below = side;
  }
  return outer;
}

// The least tax at which moving first gains nothing. At t = 0 it gains something.
Rational meeting_height(Guard& guard, const PerPlayer<Wall>& untaxed) {
  const auto gap = [&](const Rational& t) {
    return untaxed.left.at(t) - untaxed.right.at(t) - t - t;
  };
  Rational below;
  for (const Rational& t : corner_heights(untaxed.left, untaxed.right)) {
    guard.poll();
    if (gap(t).sign() <= 0) return closing_height(gap, below, t);
    below = t;
  }
  return below + gap(below) / 2;
}

Thermograph hot_thermograph(Store& store, Value g) {
  const PerPlayer<Wall> untaxed{.left = best_reply_wall(store, g, Player::left),
                                .right = best_reply_wall(store, g, Player::right)};
  Thermograph graph;
  graph.temperature = meeting_height(store.guard(), untaxed);
  graph.mast = untaxed.left.at(graph.temperature) - graph.temperature;
  for (const Player player : players) {
    for (const auto& [t, stop] : untaxed[player].corners) {
      if (t < graph.temperature) extend(graph.walls[player], {t, after_tax(player, stop, t)});
    }
    extend(graph.walls[player], {graph.temperature, graph.mast});
  }
  return graph;
}

Rational number_temperature(const Rational& x) { return Rational::dyadic(-1, x.exponent()); }

Thermograph bare_mast(const Rational& mast, const Rational& temperature) {
  const Wall wall{.corners = {{.t = 0, .stop = mast}}};
  return {.mast = mast, .temperature = temperature, .walls = {wall, wall}};
}

Thermograph compute_thermograph(Store& store, Value g) {
  if (const Rational* x = store.as_number(g)) return bare_mast(*x, number_temperature(*x));
  if (is_numberish(store, g)) return bare_mast(store.stop(g, Player::left), 0);
  return hot_thermograph(store, g);
}

// The walls at one negative t. They are not kept as corners, since down there a number can have a
// corner for each of its binary digits.
class Underground {
 public:
  Underground(Store& store, Rational t) : store_(store), t_(std::move(t)) {}

  Rational wall(Value g, Player player) {
    store_.guard().poll();
    if (const Rational* x = store_.as_number(g)) return number_wall(*x, player);
    g = stand_in(g);
    if (const auto found = known_.find({g, player}); found != known_.end()) return found->second;
    const Values options = store_.options(g, player);
    Rational best = wall(options.front(), opponent(player));
    for (const Value option : options.subspan(1)) {
      best = better_stop(player, best, wall(option, opponent(player)));
    }
    return known_[{g, player}] = after_tax(player, best, t_);
  }

 private:
  // The players take turns until the number is too cold to be worth the subsidy.
  Rational number_wall(Rational x, Player player) const {
    Rational subsidies;
    for (; number_temperature(x) > t_; player = opponent(player)) {
      store_.guard().poll();
      x = *number_option(x, player);
      subsidies = after_tax(player, subsidies, t_);
    }
    return x + subsidies;
  }

  // Past two ups or *2, more of either leaves the walls as they are.
  Value stand_in(Value g) const {
    const Leaf* leaf = store_.as_leaf(g);
    if (leaf == nullptr) return g;
    return store_.leaf({.number = leaf->number,
                        .ups = std::clamp<Integer>(leaf->ups, -2, 2),
                        .nimber = std::min<Integer>(leaf->nimber, 2)});
  }

  Store& store_;
  Rational t_;
  std::map<std::pair<Value, Player>, Rational> known_;
};

}  // namespace

Rational Wall::at(const Rational& t) const {
  const auto above =
      std::ranges::partition_point(corners, [&](const Corner& corner) { return corner.t <= t; });
  const Corner& below = *std::prev(above);
  if (above == corners.end() || above->stop == below.stop) return below.stop;
  return above->stop > below.stop ? below.stop + (t - below.t) : below.stop - (t - below.t);
}

const Thermograph& thermograph(Store& store, Value g) {
  auto& [graphs, known] = store.memo<ThermographMemo>();
  if (const auto* found = known.peek(g)) return **found;
  store.guard().poll();
  Thermograph graph = compute_thermograph(store, g);
  return *known.insert(g, &graphs.emplace_back(std::move(graph)));
}

Rational wall_at(Store& store, Value g, Player player, const Rational& t) {
  if (t < -1) throw Error("a wall needs a temperature of at least -1, where thermographs begin");
  if (t.sign() < 0) return Underground(store, t).wall(g, player);
  return thermograph(store, g).walls[player].at(t);
}

Wall best_reply_wall(Store& store, Value g, Player player) {
  const Values options = store.options(g, player);
  Wall best = thermograph(store, options.front()).walls[opponent(player)];
  for (const Value option : options.subspan(1)) {
    const Wall& reply = thermograph(store, option).walls[opponent(player)];
    best = outer_wall(store.guard(), player, best, reply);
  }
  return best;
}

std::string to_text(const Wall& wall, Notation notation) {
  std::string text;
  for (const auto& [t, stop] : wall.corners) {
    if (!text.empty()) text += ", ";
    text += fmt::format("{} at t = {}", to_text(stop, notation), to_text(t, notation));
  }
  return text;
}

std::string to_text(const Thermograph& graph, Notation notation) {
  return fmt::format("mast {}, temperature {}\nleft wall:  {}\nright wall: {}",
                     to_text(graph.mast, notation), to_text(graph.temperature, notation),
                     to_text(graph.walls.left, notation), to_text(graph.walls.right, notation));
}

}  // namespace upstar
