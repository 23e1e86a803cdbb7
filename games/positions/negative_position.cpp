#include "games/positions/negative_position.hpp"

#include <fmt/format.h>

#include "games/compose.hpp"
#include "games/explain/forms.hpp"
#include "games/positions/composite.hpp"

namespace upstar {
namespace positions {
namespace {

class NegativePosition final : public Composite {
 public:
  explicit NegativePosition(PositionPtr g) : Composite({std::move(g)}) {}

  const PositionPtr& inner() const { return members().front(); }

  Moves moves(Engine& engine, Player player) const override {
    engine.guard().poll();
    return negated(inner()->moves(engine, opponent(player)), player);
  }

  Moves winning_moves(Engine& engine, Player player, Value rest) const override {
    engine.guard().poll();
    return negated(inner()->winning_moves(engine, opponent(player), engine.store().negate(rest)),
                   player);
  }

  Positions options(Engine& engine, Player player) const override {
    engine.guard().poll();
    return negated(inner()->options(engine, opponent(player)));
  }

  Positions parts(Engine& engine) const override { return negated(inner()->parts(engine)); }
  std::string identity(Engine& engine) const override { return identity_from_members(engine, "-"); }
  bool is_impartial(Engine& engine) const override { return inner()->is_impartial(engine); }
  bool has_outcome_search() const override { return inner()->has_outcome_search(); }
  std::size_t search_size() const override { return inner()->search_size(); }

  bool wins_moving_first(Engine& engine, Player player, Value rest) const override {
    return inner()->wins_moving_first(engine, opponent(player), engine.store().negate(rest));
  }

  std::optional<Integer> as_nim_heap(Engine& engine) const override {
    return inner()->as_nim_heap(engine);
  }

  void explain(Working& working) const override {
    if (writing() == Writing::braces) return explain_written_form(working, *this);
    inner()->explain(working);
    working.step("negative",
                 fmt::format("The minus sign swaps the players' roles, which turns {} into {}.",
                             working.show(inner()->value(working.engine())),
                             working.show(value(working.engine()))));
  }

  std::vector<Figure> figures(Engine& engine, Notation notation) const override {
    if (writing() != Writing::other) return Position::figures(engine, notation);
    return figures_after("-", inner()->figures(engine, notation));
  }

  Writing writing() const override { return writing_of(*inner()); }
  Binding binding() const override {
    return writing() == Writing::value ? Binding::primary : Binding::sign;
  }

  void write(FormText& text, Binding needed) const override {
    if (writing() == Writing::value) return text.put(value(text.engine()), needed);
    text.put("-");
    text.put(*inner(), Binding::primary);
  }

 private:
  Value compute_value(Engine& engine) const override {
    return engine.store().negate(inner()->value(engine));
  }

  static Positions negated(Positions games) {
    for (PositionPtr& g : games) g = negative_position(std::move(g));
    return games;
  }

  Moves negated(Moves moves, Player player) const {
    const std::string role = writing() == Writing::other
                                 ? fmt::format("playing as {}, ", name_of(opponent(player)))
                                 : "";
    for (Move& move : moves) move = {role + move.action, negative_position(move.result)};
    return moves;
  }
};

}  // namespace

PositionPtr as_negative_of(const Position& g) {
  const auto* negative = dynamic_cast<const NegativePosition*>(&g);
  return negative == nullptr ? nullptr : negative->inner();
}

}  // namespace positions

PositionPtr negative_position(PositionPtr g) {
  if (PositionPtr original = positions::as_negative_of(*g)) return original;
  return std::make_shared<positions::NegativePosition>(std::move(g));
}

}  // namespace upstar
