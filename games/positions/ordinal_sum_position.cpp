#include "games/compose.hpp"
#include "games/positions/composite.hpp"
#include "values/operations.hpp"

namespace upstar {
namespace positions {
namespace {

class OrdinalSumPosition final : public Composite {
 public:
  OrdinalSumPosition(PositionPtr base, PositionPtr branch)
      : Composite(Shape::ordinal_sum, {std::move(base), std::move(branch)}) {}

  Moves moves(Engine& engine, Player player) const override {
    engine.guard().poll();
    Moves all = base()->moves(engine, player);
    for (Move& move : all) move.action = "in the base, " + move.action;
    for (const Move& move : branch()->moves(engine, player)) {
      all.push_back({"in the branch, " + move.action, ordinal_sum_position(base(), move.result)});
    }
    return all;
  }

  Positions options(Engine& engine, Player player) const override {
    engine.guard().poll();
    Positions all = base()->options(engine, player);
    for (const PositionPtr& option : branch()->options(engine, player)) {
      all.push_back(ordinal_sum_position(base(), option));
    }
    return all;
  }

  Binding binding() const override { return Binding::ordinal_sum; }

  void write(FormText& text, Binding /*needed*/) const override {
    text.put(*base(), Binding::product);
    text.put(" : ");
    text.put(*branch(), Binding::product);
  }

 private:
  const PositionPtr& base() const { return members().front(); }
  const PositionPtr& branch() const { return members().back(); }

  std::optional<Value> find_value(Engine& engine) const override {
    const Value top = branch()->value(engine);
    if (is_bare_value(*base()) || as_nim_heap(engine, *base())) {
      return ordinal_sum(engine.store(), base()->value(engine), top);
    }
    const auto values = option_values(engine, *base());
    return ordinal_sum(engine.store(), values.left, values.right, top);
  }
};

}  // namespace
}  // namespace positions

PositionPtr ordinal_sum_position(PositionPtr base, PositionPtr branch) {
  return std::make_shared<positions::OrdinalSumPosition>(std::move(base), std::move(branch));
}

}  // namespace upstar
