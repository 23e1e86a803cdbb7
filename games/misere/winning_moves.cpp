#include <algorithm>

#include "games/compose.hpp"
#include "games/heaps/heaps.hpp"
#include "games/misere/strategy.hpp"
#include "games/shortcuts.hpp"

namespace upstar::misere {
namespace {

Positions joined(Positions first, const Positions& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

// Finds the moves that win beside some other parts, without listing the moves of a large heap.
class WinningMoveFinder {
 public:
  WinningMoveFinder(Engine& engine, Strategy& strategy, Player player)
      : engine_(engine), strategy_(strategy), player_(player) {}

  // If so, what was found is worthless.
  bool has_failed() const { return has_failed_; }

  Moves in(const Position& g, const Positions& rest) {
    if (has_large_heap(engine_, unsigned_parts(engine_, g))) {
      if (g.shape() == Shape::sum) return in_terms(terms_of(engine_, g), rest);
      const std::optional<heaps::Heaps> heaps = heaps::heaps_in(g);
      if (heaps && !heaps->rules->has_nim_values()) return in_heaps(g, *heaps, rest);
      if (std::optional<Moves> moves = by_nim_values(g, rest)) return *std::move(moves);
    }
    return winners_among(g.moves(engine_, player_), rest);
  }

 private:
  bool wins(const Positions& left) {
    const std::optional<bool> is_p = has_failed_ ? std::nullopt : strategy_.is_p_position(left);
    has_failed_ = !is_p;
    return is_p.value_or(false);
  }

  Moves winners_among(Moves moves, const Positions& rest) {
    std::erase_if(moves, [&](const Move& move) {
      return !wins(joined(unsigned_parts(engine_, *move.result), rest));
    });
    return moves;
  }

  Moves in_terms(const Positions& terms, const Positions& rest) {
    Moves all;
    for (std::size_t index = 0; index < terms.size(); ++index) {
      Positions after = terms;
      after[index] = value_position({});
      const Positions others = joined(unsigned_parts(engine_, *sum_position(after)), rest);
      for (const Move& move : in(*terms[index], others)) {
        after[index] = move.result;
        all.push_back({in_component(index, move.action), sum_position(after)});
      }
      require_listable(all.size());
    }
    return all;
  }

  Moves in_heaps(const Position& g, const heaps::Heaps& heaps, const Positions& rest) {
    const auto heap = [&](const Integer& size) {
      return heaps::heaps_position(heaps.rules, {size});
    };
    return heaps::chosen_moves(engine_, g, [&](std::size_t index) {
      Positions left = rest;
      for (const Integer& size : heaps.sizes) left.push_back(heap(size));
      left.push_back(heap(0));
      const auto is_wanted = [&](const Integer& smaller, const Integer& larger) {
        left[rest.size() + index] = heap(larger);
        left.back() = heap(smaller);
        return wins(left);
      };
      return heaps::moves_where(engine_.guard(), *heaps.rules, heaps.sizes[index], is_wanted,
                                period_beside(*heaps.rules, left));
    });
  }

  // The period holds beside whatever the quotient covers. A tame one holds beside any tame game.
  std::optional<heaps::Period> period_beside(const heaps::Rules& rules, const Positions& parts) {
    const bool holds = strategy_.is_tame_throughout(parts) || strategy_.images(parts);
    return holds ? strategy_.period(rules) : std::nullopt;
  }

  // In Nim-like heaps beside tame games, a winning move leaves a nim-sum of 0, or else of 1 with
  // nothing firm.
  std::optional<Moves> by_nim_values(const Position& g, const Positions& rest) {
    const std::optional<Tameness> others = strategy_.tameness(rest);
    if (!others || (!heaps::heaps_in(g) && !as_nim_heap(engine_, g))) return std::nullopt;
    const auto leaving = [&](const Integer& nim_sum) {
      return winning_moves_beside(engine_, g, player_,
                                  engine_.store().nimber(others->nim_value ^ nim_sum));
    };
    const auto is_firm = [&](const PositionPtr& part) {
      return !strategy_.tameness({part})->is_fickle;
    };
    Moves moves = leaving(0);
    if (others->is_fickle && std::ranges::count_if(unsigned_parts(engine_, g), is_firm) < 2) {
      std::ranges::move(leaving(1), std::back_inserter(moves));
    }
    return winners_among(std::move(moves), rest);
  }

  Engine& engine_;
  Strategy& strategy_;
  Player player_;
  bool has_failed_ = false;
};

}  // namespace

std::optional<Moves> winning_moves_by(Engine& engine, Strategy& strategy, const Position& g,
                                      Player player) {
  const std::optional<bool> is_lost = strategy.is_p_position(unsigned_parts(engine, g));
  if (!is_lost) return std::nullopt;
  if (*is_lost) return Moves();
  WinningMoveFinder finder(engine, strategy, player);
  Moves moves = finder.in(g, {});
  return finder.has_failed() ? std::nullopt : std::optional(std::move(moves));
}

}  // namespace upstar::misere
