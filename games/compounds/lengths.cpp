#include "games/compounds/lengths.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "games/borrowed.hpp"
#include "games/compounds/game_trees.hpp"

namespace upstar::compounds {
namespace {

// From a nim-sum of 0 the loser can take one counter so that the winner must take just one too:
// from the heap with the fewest factors of 2. So the winner first takes as many as he can.
Integer remoteness_of_nim(const std::vector<Integer>& heaps) {
  Integer counters;
  Integer nim_sum;
  for (const Integer& heap : heaps) {
    counters += heap;
    nim_sum ^= heap;
  }
  if (nim_sum.is_zero()) return counters;
  Integer most_taken;
  for (const Integer& heap : heaps) most_taken = std::max(most_taken, heap - (heap ^ nim_sum));
  return 1 + counters - most_taken;
}

class LengthSearch {
 public:
  using Node = GameTrees::Node;

  // A remoteness that is cut off at the horizon depends on only that many moves of play.
  static constexpr std::uint32_t no_horizon = UINT32_MAX;

  struct Question {
    Node node;
    Length length;
    std::uint32_t horizon;
  };

  explicit LengthSearch(Engine& engine) : engine_(engine), trees_(engine) {}

  std::size_t size() const { return trees_.size(); }

  Integer answer(const Position& g, Length length, std::uint32_t horizon) {
    const Question question{trees_.node_of(g), length, horizon};
    settle_from_the_end(engine_, question, *this);
    return answer_to(question);
  }

  std::optional<std::vector<Integer>> nim_with_law(const Position& g, Length length) {
    return nim_with_law(trees_.node_of(g), length);
  }

  bool is_settled(const Question& question) {
    Bound& known = bound_of(question);
    if (known.is_exact || known.moves >= question.horizon) return true;
    const auto heaps = nim_with_law(question.node, question.length);
    if (heaps) known = {remoteness_of_nim(*heaps), true};
    return heaps.has_value();
  }

  std::vector<Question> needs_of(Question question) {
    if (question.horizon != no_horizon) --question.horizon;
    std::vector<Question> needs;
    for (const Node option : trees_.options_of(question.node, Player::left)) {
      needs.push_back({option, question.length, question.horizon});
    }
    return needs;
  }

  void settle(const Question& question) {
    std::optional<Integer> best;
    for (const Question& need : needs_of(question)) {
      const Integer moves = answer_to(need);
      if (!best || is_preferred(moves, *best, question.length)) best = moves;
    }
    const Integer moves = best ? *best + 1 : 0;
    bound_of(question) = {moves, question.horizon == no_horizon || moves < question.horizon};
  }

 private:
  struct Bound {
    Integer moves;  // at least
    bool is_exact = false;
  };

  // Of a single heap, the suspense is the remoteness.
  std::optional<std::vector<Integer>> nim_with_law(Node node, Length length) const {
    auto heaps = trees_.nim_heaps_in(node);
    if (heaps && length == Length::suspense && heaps->size() > 1) heaps.reset();
    return heaps;
  }

  Bound& bound_of(const Question& question) {
    if (bounds_.size() <= question.node) bounds_.resize(std::size_t{question.node} + 1);
    return bounds_[question.node][static_cast<std::size_t>(question.length)];
  }

  Integer answer_to(const Question& question) {
    const Integer& moves = bound_of(question).moves;
    return question.horizon == no_horizon ? moves : std::min(moves, Integer(question.horizon));
  }

  Engine& engine_;
  GameTrees trees_;
  std::deque<std::array<Bound, 2>> bounds_;
};

// The winner moves in every component that the first player wins, and from then on answers wherever
// the loser has moved. To delay, the loser moves in one at a time, and to hurry, in all at once.
Integer length_of_selection(Engine& engine, std::span<const PositionPtr> games, Length length) {
  bool is_won = false;
  Integer after;
  for (const PositionPtr& g : games) {
    const Integer moves = length_of(engine, *g, length);
    const Integer even = moves.is_odd() ? moves - 1 : moves;
    is_won = is_won || moves.is_odd();
    after = length == Length::remoteness ? after + even : std::max(after, even);
  }
  return is_won ? after + 1 : after;
}

}  // namespace

bool is_preferred(const Integer& a, const Integer& b, Length length) {
  if (a.is_odd() != b.is_odd()) return b.is_odd();
  const bool hurries = a.is_odd() == (length == Length::suspense);
  return hurries ? a < b : a > b;
}

std::optional<Compound> compound_with_law(Engine& engine, const Position& g, Length length) {
  const std::optional<Compound> compound = as_compound(g);
  const bool has_law =
      compound && (compound->kind == Kind::selective ||
                   (compound->kind == Kind::conjunctive && length == Length::remoteness &&
                    are_plainly_impartial(engine, compound->components)));
  return has_law ? compound : std::nullopt;
}

std::optional<std::vector<Integer>> nim_with_law(Engine& engine, const Position& g, Length length) {
  return Borrowed<LengthSearch>(engine)->nim_with_law(g, length);
}

Integer length_of(Engine& engine, const Position& g, Length length) {
  engine.guard().poll();
  if (const std::optional<Compound> sum = compound_with_law(engine, g, length)) {
    return sum->kind == Kind::conjunctive ? least_remoteness(engine, sum->components)
                                          : length_of_selection(engine, sum->components, length);
  }
  return Borrowed<LengthSearch>(engine)->answer(g, length, LengthSearch::no_horizon);
}

Integer least_remoteness(Engine& engine, std::span<const PositionPtr> games) {
  // A position may be searched once for each distance to the horizon, so a far one does not pay.
  constexpr std::uint32_t farthest_horizon = 32;
  std::optional<Integer> least_by_law;
  const auto lower = [](std::optional<Integer>& least, const Integer& moves) {
    if (!least || moves < *least) least = moves;
  };
  Positions searched;
  for (const PositionPtr& g : games) {
    if (compound_with_law(engine, *g, Length::remoteness)) {
      lower(least_by_law, length_of(engine, *g, Length::remoteness));
    } else {
      searched.push_back(g);
    }
  }
  const Borrowed<LengthSearch> search(engine);
  for (std::uint32_t horizon = 1;; horizon *= 2) {
    if (horizon > farthest_horizon) horizon = LengthSearch::no_horizon;
    std::optional<Integer> least = least_by_law;
    for (const PositionPtr& g : searched) {
      lower(least, search->answer(*g, Length::remoteness, horizon));
    }
    if (horizon == LengthSearch::no_horizon || *least < horizon) return *least;
  }
}

}  // namespace upstar::compounds
