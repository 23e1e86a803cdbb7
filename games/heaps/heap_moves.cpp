#include "games/heaps/heap_moves.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <numeric>
#include <optional>
#include <tuple>
#include <utility>

#include "games/heaps/numbers_avoiding.hpp"
#include "games/heaps/table.hpp"
#include "games/position.hpp"

namespace upstar::heaps {
namespace {

void add_move(HeapMoves& moves, HeapMove move) {
  moves.push_back(std::move(move));
  require_listable(moves.size());
}

HeapMoves in_order(HeapMoves moves) {
  std::ranges::sort(moves, [](const HeapMove& a, const HeapMove& b) {
    return std::tie(a.taken, a.smaller) < std::tie(b.taken, b.smaller);
  });
  return moves;
}

// Finds the moves whose two parts are wanted. If that depends periodically on the parts, it takes
// one period to see that a huge heap has no more such moves, or too many.
class MoveFinder {
 public:
  MoveFinder(Guard& guard, const Rules& rules, Integer heap, MoveFilter is_wanted,
             std::optional<Period> period)
      : guard_(guard),
        rules_(rules),
        heap_(std::move(heap)),
        is_wanted_(std::move(is_wanted)),
        period_(period) {
    if (period_) period_->start = std::max<std::size_t>(period_->start, 1);
  }

  HeapMoves find() && {
    for (const Rules::Take& take : rules_.takes) {
      if (take.count > heap_) break;
      leave(heap_ - take.count, take.digit);
    }
    if (!rules_.repeating.empty() && heap_ >= rules_.first_repeating) take_repeating();
    return in_order(std::move(found_));
  }

 private:
  void take_repeating() {
    std::optional<Period> of_totals;
    if (period_) {
      const std::size_t length = std::lcm(period_->length, rules_.repeating.size());
      of_totals = Period{.length = length, .start = 2 * period_->start + length};
    }
    leave(0, rules_.digit(heap_));
    sweep(heap_ - rules_.first_repeating, of_totals,
          [&](const Integer& total) { leave(total, rules_.digit(heap_ - total)); });
  }

  void leave(const Integer& total, Digit digit) {
    if ((digit & (total.is_zero() ? leaves_nothing : leaves_one_heap)) != 0) offer(0, total);
    if ((digit & leaves_two_heaps) == 0) return;
    sweep((rules_.splits_unequally ? total - 1 : total) >> 1U, period_,
          [&](const Integer& smaller) { offer(smaller, total - smaller); });
  }

  void offer(const Integer& smaller, const Integer& larger) {
    guard_.poll();
    if (is_wanted_(smaller, larger)) add_move(found_, {heap_ - smaller - larger, smaller, larger});
  }

  // Visits 1..last, where `period` is that of whether a visit finds any move.
  void sweep(const Integer& last, const std::optional<Period>& period,
             const std::function<void(const Integer&)>& visit) {
    bool recurs = false;
    for (std::size_t step = 1; step <= last; ++step) {
      guard_.poll();
      if (period && !recurs && step == period->start + period->length) return;
      const std::size_t before = found_.size();
      visit(step);
      if (period && !recurs && step >= period->start && found_.size() > before) {
        recurs = true;
        require_listable(floor_div(last - step, period->length) + found_.size());
      }
    }
  }

  Guard& guard_;
  const Rules& rules_;
  Integer heap_;
  MoveFilter is_wanted_;
  std::optional<Period> period_;
  HeapMoves found_;
};

// The bits of `counter`, placed where `pattern` has its bits.
Integer spread(std::size_t counter, const Integer& pattern) {
  Integer number;
  for (std::size_t index = 0; counter != 0; ++index) {
    if (!pattern.bit(index)) continue;
    if ((counter & 1U) != 0) number += Integer(1) << index;
    counter >>= 1U;
  }
  return number;
}

// Two parts with a given nim-sum share out its bits, and have any other bits in common. So they
// come to the sum and twice those common bits, and the move takes the rest. This lists the common
// bits for which that move may split the heap.
std::vector<Integer> common_bits_of_splits(Guard& guard, const Rules& rules, const Integer& heap,
                                           const Integer& sum) {
  const Integer spare = heap - sum;
  const auto splits = [](Digit digit) { return (digit & leaves_two_heaps) != 0; };
  std::vector<Integer> found;
  if (spare >= rules.first_repeating) {
    const std::size_t length = rules.repeating.size();
    const Integer most_doubled = spare - rules.first_repeating;
    const std::size_t last_place = *floor_mod(most_doubled, length).as_size();
    std::vector<bool> is_wanted(length);
    for (std::size_t remainder = 0; remainder < length; ++remainder) {
      is_wanted[remainder] =
          splits(rules.repeating[(last_place + 2 * (length - remainder)) % length]);
    }
    found = numbers_avoiding(guard, sum, most_doubled >> 1U, is_wanted);
  }
  for (const Rules::Take& take : rules.takes) {
    guard.poll();
    const Integer doubled = spare - take.count;
    if (doubled.sign() < 0 || doubled.is_odd() || !splits(take.digit)) continue;
    const Integer common = doubled >> 1U;
    if ((common ^ sum) == common + sum) found.push_back(common);
  }
  return found;
}

// Where heap n is *n. The larger part of a split gets the highest bit of the sum.
void add_moves_to_nim_sum(Guard& guard, const Rules& rules, const Integer& heap, const Integer& sum,
                          HeapMoves& moves) {
  if (sum >= heap) return;
  add_move(moves, {heap - sum, 0, sum});
  if (!rules.can_split()) return;
  std::size_t shares = 1;
  for (std::size_t index = 0; index + 1 < sum.bit_length() && shares < INT32_MAX; ++index) {
    if (sum.bit(index)) shares *= 2;
  }
  const std::vector<Integer> commons = common_bits_of_splits(guard, rules, heap, sum);
  require_listable(Integer(shares) * commons.size());
  for (const Integer& common : commons) {
    for (std::size_t share = common.is_zero() ? 1 : 0; share < shares; ++share) {
      guard.poll();
      const Integer smaller = common + spread(share, sum);
      add_move(moves, {heap - sum - common - common, smaller, smaller ^ sum});
    }
  }
}

}  // namespace

HeapMoves moves_where(Guard& guard, const Rules& rules, const Integer& heap, MoveFilter is_wanted,
                      std::optional<Period> period) {
  return MoveFinder(guard, rules, heap, std::move(is_wanted), period).find();
}

HeapMoves all_moves(Guard& guard, const Rules& rules, const Integer& heap) {
  const auto any = [](const Integer& /*smaller*/, const Integer& /*larger*/) { return true; };
  return moves_where(guard, rules, heap, any, Period{.length = 1});
}

HeapMoves moves_to_values(Engine& engine, const RulesPtr& rules, const Integer& heap,
                          const WinningValues& wanted) {
  if (rules->has_nim_values()) {
    HeapMoves moves;
    if (wanted.contains_almost_all()) {
      moves = all_moves(engine.guard(), *rules, heap);
      std::erase_if(moves, [&](const HeapMove& move) {
        return !wanted.contains(move.smaller ^ move.larger);
      });
      return moves;
    }
    for (const Integer& sum : wanted.exceptions()) {
      add_moves_to_nim_sum(engine.guard(), *rules, heap, sum, moves);
    }
    return in_order(std::move(moves));
  }
  Table& table = Table::of(engine, rules);
  table.nim_value(heap);  // this proves the period, if the heap needs one
  const auto is_wanted = [&](const Integer& smaller, const Integer& larger) {
    return wanted.contains(table.nim_value(smaller) ^ table.nim_value(larger));
  };
  return moves_where(engine.guard(), *rules, heap, is_wanted, table.known_period());
}

std::string action_text(const Rules& rules, const HeapMove& move, std::size_t number) {
  const std::string heap = fmt::format("{} {}", heap_noun(rules), number);
  if (rules.wording == Wording::strips) {
    // A cross uses up the two squares after it, if there are two.
    const Integer square = move.smaller + std::max(move.taken - 2, Integer(1));
    return fmt::format("put a cross on square {} of {}", square.to_string(), heap);
  }
  std::string take = fmt::format("take {} from {}", move.taken.to_string(), heap);
  if (move.smaller.is_zero()) return take;
  const std::string parts = move.smaller.to_string() + " and " + move.larger.to_string();
  return move.taken.is_zero() ? fmt::format("split {} into {}", heap, parts)
                              : fmt::format("{}, leaving {}", take, parts);
}

std::string_view heap_noun(const Rules& rules) {
  if (rules.wording == Wording::heaps) return "heap";
  return rules.wording == Wording::rows ? "row" : "strip";
}

}  // namespace upstar::heaps
