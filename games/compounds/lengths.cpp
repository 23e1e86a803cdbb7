#include "games/compounds/lengths.hpp"

#include <algorithm>
#include <array>
#include <deque>

#include "games/borrowed.hpp"
#include "games/compounds/game_trees.hpp"
#include "values/support/errors.hpp"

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

void lower(std::optional<Integer>& least, const Integer& moves) {
  if (!least || moves < *least) least = moves;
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
  constexpr std::uint64_t most_polls = Guard::Allowance::a_second_or_so;
  std::optional<Integer> least;
  Positions searched;
  for (const PositionPtr& g : games) {
    const auto by_law = compound_with_law(engine, *g, Length::remoteness)
                            ? length_if_quick(engine, *g, Length::remoteness, most_polls)
                            : std::nullopt;
    if (by_law) {
      lower(least, *by_law);
    } else {
      searched.push_back(g);
    }
  }
  const Borrowed<LengthSearch> search(engine);
  const auto least_within = [&](std::uint32_t horizon) {
    std::optional<Integer> found = least;
    for (const PositionPtr& g : searched) {
      lower(found, search->answer(*g, Length::remoteness, horizon));
    }
    return *found;
  };
  // A position may be searched once for each distance to the horizon, so only near ones are tried.
  for (const std::uint32_t horizon : {1U, 2U, 4U, 8U, 16U, 32U}) {
    if (Integer moves = least_within(horizon); moves < horizon) return moves;
  }
  // The games that are quickest to search set the horizon for the rest.
  for (std::uint64_t polls = 100'000; polls <= most_polls; polls *= 10) {
    for (const PositionPtr& g : searched) {
      if (const auto moves = length_if_quick(engine, *g, Length::remoteness, polls)) {
        lower(least, *moves);
      }
    }
    if (least) break;
  }
  if (least && *least < LengthSearch::no_horizon) {
    return least_within(static_cast<std::uint32_t>(least->word()));
  }
  for (const PositionPtr& g : searched) lower(least, length_of(engine, *g, Length::remoteness));
  return *least;
}

std::optional<Integer> length_if_quick(Engine& engine, const Position& g, Length length,
                                       std::uint64_t polls) {
  try {
    const Guard::Allowance allowance(engine.guard(), polls);
    return length_of(engine, g, length);
  } catch (const TooCostly&) {
    return std::nullopt;
  }
}

}  // namespace upstar::compounds
