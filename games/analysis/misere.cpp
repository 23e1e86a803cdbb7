#include <unordered_map>

#include "games/analysis.hpp"
#include "games/analysis/distinct.hpp"
#include "games/borrowed.hpp"
#include "games/loopy.hpp"
#include "games/misere.hpp"
#include "games/positions/part_table.hpp"
#include "games/shortcuts.hpp"

namespace upstar {
namespace {

class MisereSearch {
 public:
  using Sum = positions::PartTable::Sum;

  struct NimCount {
    Integer nim_sum;
    std::size_t large_heaps = 0;  // of two or more
  };

  explicit MisereSearch(Engine& engine) : engine_(engine), parts_(engine) {}

  std::size_t size() const { return parts_.size() + wins_.left.size() + wins_.right.size(); }

  Sum sum_of(const Position& g) { return parts_.sum_of(g); }

  // Nothing unless every part is a Nim heap.
  std::optional<NimCount> as_nim(const Sum& sum) const {
    NimCount count;
    for (const char32_t number : sum) {
      const std::optional<Integer>& heap = parts_.nim_heap(number);
      if (!heap) return std::nullopt;
      count.nim_sum ^= *heap;
      count.large_heaps += *heap > 1 ? 1 : 0;
    }
    return count;
  }

  // Whether a search that is shorter than the theory's work finds the outcome.
  bool settles_quickly(const Position& g) {
    const Sum sum = sum_of(g);
    try {
      const std::uint64_t last = engine_.statistics().positions + positions_in_quick_search;
      for (const Player player : players) wins_moving_first(sum, player, {last, quick_depth});
      return true;
    } catch (const NotQuick&) {
      return false;
    }
  }

  bool wins_moving_first(const Sum& sum, Player player) {
    return wins_moving_first(sum, player, {UINT64_MAX, SIZE_MAX});
  }

 private:
  static constexpr std::uint64_t positions_in_quick_search = 20'000;
  static constexpr std::size_t quick_depth = 100;

  struct NotQuick : std::exception {};
  struct Bounds {
    std::uint64_t last_position;
    std::size_t depth;
  };

  bool wins_moving_first(const Sum& sum, Player player, Bounds bounds) {
    engine_.guard().poll();
    // Bouton's rule: as in normal play, except that with single counters alone it is reversed.
    if (const auto nim = as_nim(sum)) return nim->nim_sum != (nim->large_heaps == 0 ? 1 : 0);
    ++engine_.statistics().table.lookups;
    if (const auto known = wins_[player].find(sum); known != wins_[player].end()) {
      ++engine_.statistics().table.hits;
      return known->second;
    }
    const bool wins = search(sum, player, bounds);
    return wins_[player][sum] = wins;
  }

  bool search(const Sum& sum, Player player, Bounds bounds) {
    if (++engine_.statistics().positions > bounds.last_position || bounds.depth-- == 0) {
      throw NotQuick();
    }
    bool can_move = false;
    const bool has_winning_move = parts_.any_option(sum, player, [&](const Sum& next) {
      can_move = true;
      return !wins_moving_first(next, opponent(player), bounds);
    });
    return has_winning_move || !can_move;
  }

  Engine& engine_;
  positions::PartTable parts_;
  PerPlayer<std::unordered_map<Sum, bool>> wins_;
};

}  // namespace

Outcome misere_outcome(Engine& engine, const Position& g) {
  if (is_loopy(g)) g.require_short(engine);
  const Borrowed<MisereSearch> search(engine);
  if (misere::prefers_theory(engine, g) || !search->settles_quickly(g)) {
    if (const std::optional<Outcome> known = misere::outcome_by_theory(engine, g)) return *known;
  }
  const MisereSearch::Sum sum = search->sum_of(g);
  const bool left_wins = search->wins_moving_first(sum, Player::left);
  return outcome_of(left_wins, search->wins_moving_first(sum, Player::right));
}

Moves misere_winning_moves(Engine& engine, const Position& g, Player player) {
  if (is_loopy(g)) return progressing_moves(engine, g, player, Convention::misere);
  const Borrowed<MisereSearch> search(engine);
  if (misere::prefers_theory(engine, g) || !search->settles_quickly(g)) {
    if (std::optional<Moves> moves = misere::winning_moves_by_theory(engine, g, player)) {
      return distinct(engine, *std::move(moves));
    }
  }
  if (const auto nim = search->as_nim(search->sum_of(g))) {
    // The winner moves to nim-sum 0 while a large heap must remain, and otherwise to nim-sum 1.
    const Value target = engine.store().nimber(nim->large_heaps >= 2 ? 0 : 1);
    return distinct(engine, winning_moves_beside(engine, g, player, target));
  }
  Moves moves = g.moves(engine, player);
  std::erase_if(moves, [&](const Move& move) {
    return search->wins_moving_first(search->sum_of(*move.result), opponent(player));
  });
  return distinct(engine, std::move(moves));
}

}  // namespace upstar
