#pragma once

#include <span>
#include <string>
#include <vector>

#include "games/figure.hpp"
#include "games/pictures/point.hpp"
#include "games/position.hpp"
#include "values/theory/thermograph.hpp"

namespace upstar::pictures {

// What a picture of a thermograph shows. That of a game which is not hot has nothing but a mast
// above t = 0, so it starts from t = -1.
class ThermographPlot {
 public:
  struct Curve {
    Thermograph graph;  // with walls that start at the floor
    Value game;
    Ink ink = Ink::plain;  // of an option: whose it is
  };
  struct Tick {
    double at;
    std::string text;
  };

  // The options are those in braces as written, and otherwise those of the canonical form.
  ThermographPlot(Engine& engine, const Position& g, bool has_options);

  const Curve& main() const { return curves_.front(); }
  std::span<const Curve> options() const { return std::span(curves_).subspan(1); }

  // Places are scaled, so that the floor is y = 0 and every corner lies below y = 1. The main mast
  // is x = 0, values grow to the left, and the walls span at most 2.
  double x_of(const Rational& value) const {
    return ((main().graph.mast - value) / unit_).to_double();
  }
  double y_of(const Rational& t) const { return ((t - floor_) / unit_).to_double(); }
  std::vector<Point> wall(const Curve& curve, Player player) const;
  double leftmost() const { return x_of(greatest_); }
  double rightmost() const { return x_of(least_); }

  // The most telling come first, and each keeps clear of those before it. A label is as wide as
  // `character` times its length and one more.
  std::vector<Tick> value_ticks(double character, Notation notation) const;
  std::vector<Tick> temperature_ticks(double line_height, Notation notation) const;

  // "mean 1, temperature 3".
  static std::string caption(const Curve& curve, Notation notation);

 private:
  std::vector<Curve> curves_;
  Rational floor_;
  Rational unit_;
  Rational least_;
  Rational greatest_;
};

}  // namespace upstar::pictures
