#include "games/pictures/thermograph_plot.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "games/compose.hpp"
#include "games/pictures/canvas.hpp"
#include "games/pictures/limits.hpp"
#include "values/support/errors.hpp"

namespace upstar::pictures {
namespace {

using Corner = Wall::Corner;

// Adds the corners after `low`, up to `high`. Between two points a wall is straight if it is
// upright or at 45° on the whole; a bend too small to see is rounded off.
void trace_wall(Store& store, Value g, Player player, const Corner& high, int halvings,
                std::vector<Corner>& corners) {
  const Corner low = corners.back();
  const Rational shift = abs(high.stop - low.stop);
  if (halvings > 0 && !shift.is_zero() && shift != high.t - low.t) {
    const Rational t = (low.t + high.t) / Rational(2);
    trace_wall(store, g, player, {t, wall_at(store, g, player, t)}, halvings - 1, corners);
    return trace_wall(store, g, player, high, halvings - 1, corners);
  }
  corners.push_back(high);
}

void drop_straight_corners(std::vector<Corner>& corners) {
  const auto slope = [](const Corner& a, const Corner& b) {
    return (b.stop - a.stop) / (b.t - a.t);
  };
  for (std::size_t at = corners.size() - 1; at > 0; --at) {
    const Rational above =
        at + 1 < corners.size() ? slope(corners[at], corners[at + 1]) : Rational();
    if (slope(corners[at - 1], corners[at]) == above) {
      corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(at));
    }
  }
}

Thermograph from_minus_one(Store& store, Value g, Thermograph graph) {
  constexpr int most_halvings = 8;
  for (const Player player : players) {
    std::vector<Corner>& upper = graph.walls[player].corners;
    std::vector<Corner> corners{{-1, wall_at(store, g, player, -1)}};
    trace_wall(store, g, player, upper.front(), most_halvings, corners);
    corners.insert(corners.end(), upper.begin() + 1, upper.end());
    drop_straight_corners(corners);
    // Each wall ends at the foot of the mast.
    if (corners.back().t < graph.temperature) corners.push_back({graph.temperature, graph.mast});
    upper = std::move(corners);
  }
  return graph;
}

std::string tick_label(const Rational& x, Notation notation) {
  return shortened(to_text(x, notation), 16, notation);
}

void add_if_clear(std::vector<ThermographPlot::Tick>& ticks, ThermographPlot::Tick tick,
                  auto size_of) {
  const auto is_clear = [&](const ThermographPlot::Tick& other) {
    return 2 * std::abs(tick.at - other.at) >= size_of(tick) + size_of(other);
  };
  if (std::ranges::all_of(ticks, is_clear)) ticks.push_back(std::move(tick));
}

}  // namespace

ThermographPlot::ThermographPlot(Engine& engine, const Position& g, bool has_options) {
  Store& store = engine.store();
  const Value value = g.value(engine);
  curves_.push_back({thermograph(store, value), value});
  const PositionPtr form = is_bare_form(g) ? g.shared_from_this() : value_position(value);
  for (const Player player : players) {
    const Ink ink = player == Player::left ? Ink::blue : Ink::red;
    for (const PositionPtr& option : has_options ? form->options(engine, player) : Positions{}) {
      const Value each = option->value(engine);
      const auto same = std::ranges::find(curves_.begin() + 1, curves_.end(), each, &Curve::game);
      if (same == curves_.end()) {
        curves_.push_back({thermograph(store, each), each, ink});
      } else if (same->ink != ink) {
        same->ink = Ink::green;
      }
      if (curves_.size() > most_thermographs + 1) {
        require_drawable(form->options(engine, Player::left).size() +
                             form->options(engine, Player::right).size(),
                         most_thermographs, "options");
      }
    }
  }
  if (main().graph.temperature.sign() <= 0) {
    try {
      const Guard::Allowance allowance(engine.guard());
      std::vector<Curve> deeper = curves_;
      for (Curve& curve : deeper) curve.graph = from_minus_one(store, curve.game, curve.graph);
      curves_ = std::move(deeper);
      floor_ = -1;
    } catch (const TooCostly&) {
      floor_ = 0;
    }
  }
  Rational top = floor_.is_zero() && main().graph.temperature.sign() <= 0 ? 1 : 0;
  least_ = greatest_ = main().graph.mast;
  for (const Curve& curve : curves_) {
    top = std::max(top, curve.graph.temperature);
    greatest_ = std::max(greatest_, curve.graph.walls.left.corners[0].stop);
    least_ = std::min(least_, curve.graph.walls.right.corners[0].stop);
  }
  unit_ = std::max(top - floor_, (greatest_ - least_) / Rational(2));
}

std::vector<Point> ThermographPlot::wall(const Curve& curve, Player player) const {
  std::vector<Point> points;
  for (const auto& [t, stop] : curve.graph.walls[player].corners)
    points.push_back({x_of(stop), y_of(t)});
  return points;
}

std::vector<ThermographPlot::Tick> ThermographPlot::value_ticks(double character,
                                                                Notation notation) const {
  std::vector<Tick> ticks;
  const auto add = [&](const Rational& value) {
    add_if_clear(ticks, {x_of(value), tick_label(value, notation)},
                 [&](const Tick& tick) { return character * (width_of(tick.text) + 1); });
  };
  for (const Curve& curve : curves_) {
    for (const Player player : players) add(curve.graph.walls[player].at(0));
    add(curve.graph.mast);
    for (const Player player : players) {
      for (const Corner& corner : curve.graph.walls[player].corners) add(corner.stop);
    }
  }
  return ticks;
}

std::vector<ThermographPlot::Tick> ThermographPlot::temperature_ticks(double line_height,
                                                                      Notation notation) const {
  std::vector<Tick> ticks;
  const auto add = [&](const Rational& t) {
    add_if_clear(ticks, {y_of(t), tick_label(t, notation)},
                 [&](const Tick& /*tick*/) { return line_height; });
  };
  add(floor_);
  add(0);
  for (const Curve& curve : curves_) {
    add(std::max(curve.graph.temperature, floor_));
    for (const Player player : players) {
      for (const Corner& corner : curve.graph.walls[player].corners) add(corner.t);
    }
  }
  return ticks;
}

std::string ThermographPlot::caption(const Curve& curve, Notation notation) {
  return "mean " + tick_label(curve.graph.mast, notation) + ", temperature " +
         tick_label(curve.graph.temperature, notation);
}

}  // namespace upstar::pictures
