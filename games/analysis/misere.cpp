#include <algorithm>
#include <deque>
#include <unordered_map>

#include "games/analysis.hpp"
#include "games/analysis/distinct.hpp"
#include "games/compose.hpp"
#include "games/shortcuts.hpp"
#include "values/support/sort_unique.hpp"

namespace upstar {
namespace {

// Searches sums of indivisible parts. Values are of no use here, but the order of the parts does
// not matter, which is what keeps the search small.
class MisereSearch {
 public:
  // The parts' numbers, sorted. A string, since a short one does not allocate.
  using Sum = std::u32string;

  struct NimCount {
    Integer nim_sum;
    std::size_t large_heaps = 0;  // of two or more
  };

  explicit MisereSearch(Engine& engine) : engine_(engine) {}

  Sum sum_of(const Position& g) {
    g.require_short(engine_);
    Sum sum;
    for (const PositionPtr& part : parts_or_whole(engine_, g)) {
      if (const char32_t number = number_of(part); parts_[number].has_moves) sum += number;
    }
    std::ranges::sort(sum);
    return sum;
  }

  // Nothing unless every part is a Nim heap.
  std::optional<NimCount> as_nim(const Sum& sum) const {
    NimCount count;
    for (const char32_t number : sum) {
      const std::optional<Integer>& heap = parts_[number].nim_heap;
      if (!heap) return std::nullopt;
      count.nim_sum ^= *heap;
      count.large_heaps += *heap > 1 ? 1 : 0;
    }
    return count;
  }

  bool wins_moving_first(const Sum& sum, Player player) {
    engine_.guard().poll();
    // Bouton's rule: as in normal play, except that with single counters alone it is reversed.
    if (const auto nim = as_nim(sum)) return nim->nim_sum != (nim->large_heaps == 0 ? 1 : 0);
    ++engine_.statistics().table.lookups;
    if (const auto known = wins_[player].find(sum); known != wins_[player].end()) {
      ++engine_.statistics().table.hits;
      return known->second;
    }
    const bool wins = search(sum, player);
    return wins_[player][sum] = wins;
  }

 private:
  struct Part {
    PositionPtr position;
    std::optional<Integer> nim_heap;
    bool has_moves = false;
    PerPlayer<std::optional<std::vector<Sum>>> options;
  };

  char32_t number_of(const PositionPtr& part) {
    engine_.guard().poll();
    std::optional<Integer> heap = as_nim_heap(engine_, *part);
    const Identity identity =
        heap ? Identity(engine_.store().nimber(*heap)) : part->identity(engine_);
    if (const auto known = numbers_.find(identity); known != numbers_.end()) return known->second;
    const bool has_moves =
        heap ? !heap->is_zero() : std::ranges::any_of(players, [&](Player player) {
          return !part->options(engine_, player).empty();
        });
    Part& added = parts_.emplace_back();
    added.position = part;
    added.nim_heap = std::move(heap);
    added.has_moves = has_moves;
    return numbers_[identity] = static_cast<char32_t>(parts_.size() - 1);
  }

  const std::vector<Sum>& options_of(char32_t number, Player player) {
    Part& part = parts_[number];
    if (!part.options[player]) {
      std::vector<Sum> sums;
      for (const PositionPtr& option : part.position->options(engine_, player)) {
        sums.push_back(sum_of(*option));
      }
      sort_unique(sums);
      part.options[player] = std::move(sums);
    }
    return *part.options[player];
  }

  bool search(const Sum& sum, Player player) {
    ++engine_.statistics().positions;
    bool can_move = false;
    Sum next;
    for (std::size_t index = 0; index < sum.size(); ++index) {
      if (index > 0 && sum[index] == sum[index - 1]) continue;
      const Sum others = Sum(sum).erase(index, 1);
      for (const Sum& option : options_of(sum[index], player)) {
        can_move = true;
        next.clear();
        std::ranges::merge(others, option, std::back_inserter(next));
        if (!wins_moving_first(next, opponent(player))) return true;
      }
    }
    return !can_move;
  }

  Engine& engine_;
  std::deque<Part> parts_;
  std::unordered_map<Identity, char32_t, Hash> numbers_;
  PerPlayer<std::unordered_map<Sum, bool>> wins_;
};

}  // namespace

Outcome misere_outcome(Engine& engine, const Position& g) {
  auto& search = engine.memo<MisereSearch>();
  const MisereSearch::Sum sum = search.sum_of(g);
  const bool left_wins = search.wins_moving_first(sum, Player::left);
  return outcome_of(left_wins, search.wins_moving_first(sum, Player::right));
}

Moves misere_winning_moves(Engine& engine, const Position& g, Player player) {
  auto& search = engine.memo<MisereSearch>();
  if (const auto nim = search.as_nim(search.sum_of(g))) {
    // The winner moves to nim-sum 0 while a large heap must remain, and otherwise to nim-sum 1.
    const Value target = engine.store().nimber(nim->large_heaps >= 2 ? 0 : 1);
    return distinct(engine, winning_moves_beside(engine, g, player, target));
  }
  Moves moves = g.moves(engine, player);
  std::erase_if(moves, [&](const Move& move) {
    return search.wins_moving_first(search.sum_of(*move.result), opponent(player));
  });
  return distinct(engine, std::move(moves));
}

}  // namespace upstar
