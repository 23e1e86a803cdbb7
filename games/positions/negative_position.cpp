#include "games/compose.hpp"
#include "games/positions/composite.hpp"

namespace upstar {
namespace positions {
namespace {

class NegativePosition final : public Composite {
 public:
  explicit NegativePosition(PositionPtr g) : Composite(Shape::negative, {std::move(g)}) {}

  const PositionPtr& inner() const { return members().front(); }

  Moves moves(Engine& engine, Player player) const override {
    engine.guard().poll();
    return negated(inner()->moves(engine, opponent(player)), player);
  }

  std::optional<Moves> find_winning_moves(Engine& engine, Player player,
                                          Value rest) const override {
    engine.guard().poll();
    return negated(
        winning_moves_beside(engine, *inner(), opponent(player), engine.store().negate(rest)),
        player);
  }

  Positions options(Engine& engine, Player player) const override {
    engine.guard().poll();
    return negated(inner()->options(engine, opponent(player)));
  }

  Positions parts(Engine& engine) const override { return negated(inner()->parts(engine)); }

  std::optional<std::size_t> search_bits(Engine& engine) const override {
    return pending_search(engine, *inner());
  }

  std::optional<bool> find_win(Engine& engine, Player player, Value rest) const override {
    return wins_moving_first(engine, *inner(), opponent(player), engine.store().negate(rest));
  }

  std::optional<Integer> nim_heap(Engine& engine) const override {
    return as_nim_heap(engine, *inner());
  }

  Binding binding() const override {
    return is_bare_value(*this) ? Binding::primary : Binding::sign;
  }

  void write(FormText& text, Binding needed) const override {
    if (is_bare_value(*this)) return text.put(value(text.engine()), needed);
    text.put("-");
    text.put(*inner(), Binding::primary);
  }

 private:
  std::optional<Value> find_value(Engine& engine) const override {
    return engine.store().negate(inner()->value(engine));
  }

  static Positions negated(Positions games) {
    for (PositionPtr& g : games) g = negative_position(std::move(g));
    return games;
  }

  Moves negated(Moves moves, Player player) const {
    for (Move& move : moves) {
      if (!is_bare_form(*this)) move.action = playing_as(opponent(player), move.action);
      move.result = negative_position(move.result);
    }
    return moves;
  }
};

}  // namespace
}  // namespace positions

PositionPtr negative_position(PositionPtr g) {
  if (g->shape() == Shape::negative) return inner_of(*g);
  return std::make_shared<positions::NegativePosition>(std::move(g));
}

}  // namespace upstar
