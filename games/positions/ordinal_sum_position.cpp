#include <fmt/format.h>

#include "games/compose.hpp"
#include "games/explain/working.hpp"
#include "games/positions/composite.hpp"
#include "values/operations.hpp"

namespace upstar {
namespace positions {
namespace {

class OrdinalSumPosition final : public Composite {
 public:
  OrdinalSumPosition(PositionPtr base, PositionPtr branch)
      : Composite({std::move(base), std::move(branch)}) {}

  Moves moves(Engine& engine, Player player) const override {
    engine.guard().poll();
    Moves all = base()->moves(engine, player);
    for (Move& move : all) move.action = "in the base, " + move.action;
    for (const Move& move : branch()->moves(engine, player)) {
      all.push_back({"in the branch, " + move.action, ordinal_sum_position(base(), move.result)});
    }
    return all;
  }

  std::string identity(Engine& engine) const override { return identity_from_members(engine, ":"); }

  bool is_impartial(Engine& engine) const override {
    engine.guard().poll();
    return base()->is_impartial(engine) && branch()->is_impartial(engine);
  }

  void explain(Working& working) const override {
    working.step("ordinal sum",
                 fmt::format("In an ordinal sum, a move in the base {} wipes out the branch {}, "
                             "and a move in the branch leaves the base as it is.",
                             working.show(*base()), working.show(*branch())));
    working.by_moves(*this);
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

  Value compute_value(Engine& engine) const override {
    const Value top = branch()->value(engine);
    if (writing_of(*base()) == Writing::value || base()->as_nim_heap(engine)) {
      return ordinal_sum(engine.store(), base()->value(engine), top);
    }
    const auto values = base()->option_values(engine);
    return ordinal_sum(engine.store(), values.left, values.right, top);
  }
};

}  // namespace
}  // namespace positions

PositionPtr ordinal_sum_position(PositionPtr base, PositionPtr branch) {
  return std::make_shared<positions::OrdinalSumPosition>(std::move(base), std::move(branch));
}

}  // namespace upstar
