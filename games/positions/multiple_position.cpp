#include "games/compose.hpp"
#include "games/positions/composite.hpp"
#include "games/weight.hpp"

namespace upstar {
namespace positions {
namespace {

// Two or more copies.
class MultiplePosition final : public Composite {
 public:
  MultiplePosition(Integer times, PositionPtr g)
      : Composite(Shape::multiple, {std::move(g)}), times_(std::move(times)) {}

  const Integer& times() const { return times_; }

  Moves moves(Engine& engine, Player player) const override {
    engine.guard().poll();
    return lifted(copy().moves(engine, player));
  }

  Positions options(Engine& engine, Player player) const override {
    engine.guard().poll();
    const PositionPtr others = other_copies();
    Positions all = copy().options(engine, player);
    for (PositionPtr& option : all) option = sum_position({others, option});
    return all;
  }

  std::optional<Moves> find_winning_moves(Engine& engine, Player player,
                                          Value rest) const override {
    engine.guard().poll();
    if (cancel_pairs(engine, *this) && !wins_moving_first(engine, *this, player, rest))
      return Moves{};
    const auto garden = WeighedSum::of(engine, *this);
    if (garden && garden->has_few_moves()) return std::nullopt;
    const Value others = other_copies()->value(engine);
    return lifted(winning_moves_beside(engine, copy(), player, engine.store().add(rest, others)));
  }

  Positions parts(Engine& engine) const override {
    const Positions of_one = parts_or_whole(engine, copy());
    require_listable(times_ * of_one.size());
    Positions all;
    for (std::int64_t made = 0; made < times_.word(); ++made) {
      all.insert(all.end(), of_one.begin(), of_one.end());
    }
    return all;
  }

  Binding binding() const override { return Binding::product; }

  void write(FormText& text, Binding /*needed*/) const override {
    text.put(times_.to_string() + " * ");
    text.put(copy(), Binding::primary);
  }

 private:
  std::string detail() const override { return times_.to_string(); }

  const Position& copy() const { return *members().front(); }
  PositionPtr other_copies() const { return multiple_position(times_ - 1, members().front()); }

  std::optional<Value> find_value(Engine& engine) const override {
    if (const auto pairs = cancel_pairs(engine, *this)) return pairs->rest->value(engine);
    return engine.store().multiply(times_, copy().value(engine));
  }

  std::optional<bool> find_win(Engine& engine, Player player, Value rest) const override {
    if (known_value()) return std::nullopt;
    if (const auto pairs = cancel_pairs(engine, *this)) {
      return wins_moving_first(engine, *pairs->rest, player, rest);
    }
    const auto garden = WeighedSum::of(engine, *this);
    return garden ? garden->is_won_by_first(player, rest) : std::nullopt;
  }

  std::optional<std::size_t> search_bits(Engine& engine) const override {
    const auto pairs = cancel_pairs(engine, *this);
    return pairs ? pending_search(engine, *pairs->rest) : std::nullopt;
  }

  Moves lifted(Moves moves) const {
    const PositionPtr others = other_copies();
    for (Move& move : moves) {
      move = {in_one_copy(move.action), sum_position({others, move.result})};
    }
    return moves;
  }

  Integer times_;
};

}  // namespace
}  // namespace positions

PositionPtr multiple_position(const Integer& times, PositionPtr g) {
  if (times.sign() < 0) return multiple_position(-times, negative_position(std::move(g)));
  if (times.is_zero()) return value_position({});
  if (times == 1) return g;
  return std::make_shared<positions::MultiplePosition>(times, std::move(g));
}

const Integer& copies_in(const Position& g) {
  return positions::as<positions::MultiplePosition>(g).times();
}

}  // namespace upstar
