#pragma once

#include <utility>

#include "games/positions/composite.hpp"
#include "values/loopy/game.hpp"

namespace upstar::loopy {

// A position of Shape::loopy_form: a value, or braces with `pass` or labels.
class LoopyForm : public positions::Composite {
 public:
  explicit LoopyForm(Positions members) : Composite(Shape::loopy_form, std::move(members)) {}

  virtual Game find_loopy_value(Engine& engine) const = 0;

  // A move to the position itself must give this very object.
  Positions options(Engine& engine, Player player) const override = 0;

  Moves moves(Engine& engine, Player player) const final {
    const Positions results = options(engine, player);
    Moves all;
    for (const PositionPtr& result : results) {
      all.push_back(
          {result.get() == this ? "pass" : positions::choice_of(all.size(), results.size()),
           result});
    }
    return all;
  }

  positions::Binding binding() const final { return positions::Binding::primary; }

 private:
  std::optional<bool> impartiality(Engine& /*engine*/) const final { return std::nullopt; }
};

}  // namespace upstar::loopy
