#include <fmt/format.h>

#include "games/compose.hpp"
#include "games/explain/working.hpp"
#include "games/positions/composite.hpp"

namespace upstar {
namespace positions {
namespace {

// Two or more copies.
class MultiplePosition final : public Composite {
 public:
  MultiplePosition(Integer times, PositionPtr g)
      : Composite({std::move(g)}), times_(std::move(times)) {}

  Moves moves(Engine& engine, Player player) const override {
    engine.guard().poll();
    return in_one_copy(copy().moves(engine, player));
  }

  Moves winning_moves(Engine& engine, Player player, Value rest) const override {
    engine.guard().poll();
    const Value others = other_copies()->value(engine);
    return in_one_copy(copy().winning_moves(engine, player, engine.store().add(rest, others)));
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

  std::string identity(Engine& engine) const override {
    return identity_from_members(engine, "x" + times_.to_string());
  }

  bool is_impartial(Engine& engine) const override {
    engine.guard().poll();
    return copy().is_impartial(engine);
  }

  void explain(Working& working) const override {
    const Value one = copy().value(working.engine());
    working.step("multiple",
                 fmt::format("This is {} copies of {}, each worth {}.", working.show(times_),
                             working.show(copy()), working.show(one)));
    if (times_ <= most_spelt_out) {
      working.by_adding(std::vector(static_cast<std::size_t>(times_.word()), one));
    } else if (working.store().as_leaf(one) != nullptr) {
      working.step("multiple", "Numbers and ups multiply as usual, and nimbers cancel in pairs.");
    } else {
      working.step("multiple", fmt::format("Doubling again and again adds them up. To see the "
                                           "first doubling: explain 2 * ({})",
                                           working.show(one)));
    }
  }

  std::vector<Figure> figures(Engine& engine, Notation notation) const override {
    engine.guard().poll();
    return figures_after(in_notation(times_.to_string() + " ×", notation),
                         copy().figures(engine, notation));
  }

  Binding binding() const override { return Binding::product; }

  void write(FormText& text, Binding /*needed*/) const override {
    text.put(times_.to_string() + " * ");
    text.put(copy(), Binding::primary);
  }

 private:
  static constexpr int most_spelt_out = 4;

  const Position& copy() const { return *members().front(); }
  PositionPtr other_copies() const { return multiple_position(times_ - 1, members().front()); }

  Value compute_value(Engine& engine) const override {
    return engine.store().multiply(times_, copy().value(engine));
  }

  Moves in_one_copy(Moves moves) const {
    const PositionPtr others = other_copies();
    for (Move& move : moves) {
      move = {"in one copy, " + move.action, sum_position({others, move.result})};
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

}  // namespace upstar
