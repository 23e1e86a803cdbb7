#include <algorithm>

#include "games/compose.hpp"
#include "games/positions/composite.hpp"
#include "games/weight.hpp"
#include "values/operations.hpp"
#include "values/support/errors.hpp"

namespace upstar {
namespace positions {
namespace {

// Adding numbers, ups and nimbers to one another is free, so they join the other values last.
class RunningTotal {
 public:
  explicit RunningTotal(Store& store) : store_(store) {}

  void add(Value g) {
    Value& total = store_.as_leaf(g) != nullptr ? leaves_ : others_;
    total = store_.add(total, g);
  }
  Value value() const { return store_.add(others_, leaves_); }
  bool is_won_by_first(Player player) const {
    return !store_.is_as_good(opponent(player), others_, store_.negate(leaves_));
  }

 private:
  Store& store_;
  Value leaves_;
  Value others_;
};

// The term to ask about the winner, with the values of the others as its `rest`.
std::size_t hardest_of(Engine& engine, const Positions& terms) {
  const auto difficulty = [&](const PositionPtr& g) { return pending_search(engine, *g); };
  const auto hardest = std::ranges::max_element(terms.rbegin(), terms.rend(), {}, difficulty);
  return terms.rend() - hardest - 1;
}

// Turns moves in one term into moves in the whole sum. The results share what lies before and
// after that term, so listing the moves of n terms costs n steps, not n².
class MoveLifter {
 public:
  explicit MoveLifter(const Positions& terms) : before_(terms.size()), after_(terms.size()) {
    for (std::size_t index = 1; index < terms.size(); ++index) {
      before_[index] = joined({before_[index - 1], terms[index - 1]});
      const std::size_t mirror = terms.size() - index;
      after_[mirror - 1] = joined({terms[mirror], after_[mirror]});
    }
  }

  void lift(std::size_t index, const Moves& moves, Moves& all) const {
    require_listable(all.size() + moves.size());
    for (const Move& move : moves) {
      all.push_back({in_component(index, move.action), lifted(index, move.result)});
    }
  }

  PositionPtr lifted(std::size_t index, const PositionPtr& option) const {
    return joined({before_[index], option, after_[index]});
  }

 private:
  static PositionPtr joined(Positions pieces) {
    std::erase(pieces, nullptr);
    return sum_position(std::move(pieces));
  }

  Positions before_;
  Positions after_;
};

class SumPosition final : public Composite {
 public:
  explicit SumPosition(Positions terms) : Composite(Shape::sum, std::move(terms)) {}

  // Visits the terms in order, until `visit` returns false.
  void for_each_term(Engine& engine, auto visit) const {
    std::vector<const PositionPtr*> pending;
    const auto open = [&](const SumPosition& sum) {
      for (std::size_t index = sum.members().size(); index-- > 0;) {
        pending.push_back(&sum.members()[index]);
      }
    };
    for (open(*this); !pending.empty();) {
      engine.guard().poll();
      const PositionPtr& term = *pending.back();
      pending.pop_back();
      if (term->shape() == Shape::sum) {
        open(as<SumPosition>(*term));
      } else if (!visit(term)) {
        return;
      }
    }
  }

  Moves moves(Engine& engine, Player player) const override {
    const Positions terms = terms_of(engine, *this);
    const MoveLifter lifter(terms);
    Moves all;
    for (std::size_t index = 0; index < terms.size(); ++index) {
      engine.guard().poll();
      lifter.lift(index, terms[index]->moves(engine, player), all);
    }
    return all;
  }

  Positions options(Engine& engine, Player player) const override {
    const Positions terms = terms_of(engine, *this);
    const MoveLifter lifter(terms);
    Positions all;
    for (std::size_t index = 0; index < terms.size(); ++index) {
      engine.guard().poll();
      const Positions in_term = terms[index]->options(engine, player);
      require_listable(all.size() + in_term.size());
      for (const PositionPtr& option : in_term) all.push_back(lifter.lifted(index, option));
    }
    return all;
  }

  std::optional<bool> find_win(Engine& engine, Player player, Value rest) const override {
    if (known_value()) return std::nullopt;
    if (const auto pairs = cancel_pairs(engine, *this)) {
      return wins_moving_first(engine, *pairs->rest, player, rest);
    }
    if (const auto garden = WeighedSum::of(engine, *this, 2)) {
      if (const auto wins = garden->is_won_by_first(player, rest)) return wins;
    }
    const std::size_t hardest = hardest_of(engine, members());
    try {
      const Value others = total_without(engine, members(), hardest, rest).value();
      return wins_moving_first(engine, *members()[hardest], player, others);
    } catch (const TooCostly&) {
      // A nimber that is too large to add to the others can still be compared with them.
      return total_without(engine, members(), members().size(), rest).is_won_by_first(player);
    }
  }

  std::optional<Moves> find_winning_moves(Engine& engine, Player player,
                                          Value rest) const override {
    if (cancel_pairs(engine, *this) && !wins_moving_first(engine, *this, player, rest))
      return Moves{};
    const auto garden = WeighedSum::of(engine, *this, 2);
    if (garden && garden->has_few_moves()) return std::nullopt;
    const Positions terms = terms_of(engine, *this);
    const std::size_t hardest = hardest_of(engine, terms);
    const MoveLifter lifter(terms);
    Moves all;
    if (terms.size() <= most_terms_searched && awaits_search(engine, *terms[hardest])) {
      for (std::size_t index = 0; index < terms.size(); ++index) {
        lifter.lift(index, winning_beside_search(engine, player, terms, index, hardest, rest), all);
      }
      return all;
    }
    Store& store = engine.store();
    std::vector<Value> after(terms.size(), rest);
    for (std::size_t index = terms.size() - 1; index > 0; --index) {
      after[index - 1] = store.add(after[index], terms[index]->value(engine));
    }
    Value before;
    for (std::size_t index = 0; index < terms.size(); ++index) {
      engine.guard().poll();
      if (index > 0) before = store.add(before, terms[index - 1]->value(engine));
      const Value others = store.add(before, after[index]);
      lifter.lift(index, winning_moves_beside(engine, *terms[index], player, others), all);
    }
    return all;
  }

  Positions parts(Engine& engine) const override {
    Positions all;
    for (const PositionPtr& term : terms_of(engine, *this)) {
      std::ranges::move(parts_or_whole(engine, *term), std::back_inserter(all));
      require_listable(all.size());
    }
    return all;
  }

  std::optional<std::size_t> search_bits(Engine& engine) const override {
    if (!is_measured_) {
      for (const PositionPtr& term : members()) {
        search_bits_ = std::max(search_bits_, pending_search(engine, *term));
      }
      is_measured_ = true;
    }
    return search_bits_;
  }

  Binding binding() const override { return Binding::sum; }

  void write(FormText& text, Binding /*needed*/) const override {
    bool is_first = true;
    const bool needs_braces = starts_with_merging_numbers(text.engine());
    for_each_term(text.engine(), [&](const PositionPtr& term) {
      const PositionPtr subtracted =
          !is_first && term->shape() == Shape::negative ? inner_of(*term) : nullptr;
      if (!is_first) text.put(subtracted ? " - " : " + ");
      if (is_first && needs_braces) {
        text.put(*form_position(term->options(text.engine(), Player::left),
                                term->options(text.engine(), Player::right)));
      } else {
        text.put(subtracted ? *subtracted : *term, Binding::ordinal_sum);
      }
      is_first = false;
      return !text.is_full();
    });
  }

 private:
  // With more terms than this, one search for each move costs more than the values do.
  static constexpr std::size_t most_terms_searched = 8;
  static constexpr int latest_birthday_searched = 64;

  std::optional<Value> find_value(Engine& engine) const override {
    if (const auto pairs = cancel_pairs(engine, *this)) return pairs->rest->value(engine);
    return total_without(engine, members(), members().size(), {}).value();
  }

  static RunningTotal total_without(Engine& engine, const Positions& terms, std::size_t left_out,
                                    Value rest) {
    RunningTotal total(engine.store());
    total.add(rest);
    for (std::size_t index = 0; index < terms.size(); ++index) {
      engine.guard().poll();
      if (index != left_out) total.add(terms[index]->value(engine));
    }
    return total;
  }

  // The winning moves in one term, without the value of the hardest term if that can be avoided.
  static Moves winning_beside_search(Engine& engine, Player player, const Positions& terms,
                                     std::size_t index, std::size_t hardest, Value rest) {
    const Position& term = *terms[index];
    if (index == hardest ||
        birthday(engine.store(), term.value(engine)) > latest_birthday_searched) {
      return winning_moves_beside(engine, term, player,
                                  total_without(engine, terms, index, rest).value());
    }
    Moves moves = term.moves(engine, player);
    std::erase_if(moves, [&](const Move& move) {
      Positions next = terms;
      next[index] = move.result;
      return wins_moving_first(engine, *terms[hardest], opponent(player),
                               total_without(engine, next, hardest, rest).value());
    });
    return moves;
  }

  // Plain numbers at the start of a sum would read back as one number. That is the same game tree
  // only if they are integers of one sign, or all but one are 0.
  bool starts_with_merging_numbers(Engine& engine) const {
    Rational total;
    bool would_merge = false;
    for_each_term(engine, [&](const PositionPtr& term) {
      if (!is_bare_value(*term)) return false;
      const Rational* x = engine.store().as_number(term->value(engine));
      if (x == nullptr) return false;
      const bool are_like_integers =
          x->is_integer() && total.is_integer() && x->sign() == total.sign();
      would_merge = !x->is_zero() && !total.is_zero() && !are_like_integers;
      total += *x;
      return !would_merge;
    });
    return would_merge;
  }

  mutable std::optional<std::size_t> search_bits_;
  mutable bool is_measured_ = false;
};

}  // namespace
}  // namespace positions

Positions terms_of(Engine& engine, const Position& g) {
  if (g.shape() != Shape::sum) return {g.shared_from_this()};
  Positions terms;
  positions::as<positions::SumPosition>(g).for_each_term(engine, [&](const PositionPtr& term) {
    terms.push_back(term);
    require_listable(terms.size());
    return true;
  });
  return terms;
}

PositionPtr sum_position(Positions terms) {
  if (terms.empty()) return value_position({});
  if (terms.size() == 1) return terms.front();
  return std::make_shared<positions::SumPosition>(std::move(terms));
}

}  // namespace upstar
