#include "values/theory/small_sums.hpp"

#include <algorithm>
#include <cstdint>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "values/theory/atomic_weight.hpp"

namespace upstar {
namespace {

// A sum with a player to move. Its leaves are added up, and opposite terms are cancelled.
struct Turn {
  Player mover = Player::left;
  Value leaf{};
  std::vector<Value> others{};  // sorted

  bool operator==(const Turn&) const = default;
  std::uint64_t hash() const {
    std::uint64_t hash = pair_key(leaf, Value(static_cast<std::uint32_t>(mover)));
    for (const Value g : others) hash = mix(hash + g.index());
    return hash;
  }

  void add(Store& store, Value g) {
    if (store.as_leaf(g) != nullptr) {
      leaf = store.add(leaf, g);
    } else if (!remove(store.negate(g))) {
      others.insert(std::ranges::lower_bound(others, g), g);
    }
  }
  bool remove(Value g) {
    const auto place = std::ranges::lower_bound(others, g);
    if (place == others.end() || *place != g) return false;
    others.erase(place);
    return true;
  }
};

struct SettledTurns {
  explicit SettledTurns(Store& /*store*/) {}
  std::unordered_map<Turn, bool, Hash> is_won;
};

// Plays the sum out, but only along lines in which neither player gets far enough ahead to be
// sure. So the player who is behind must win back a unit of weight at every move.
class WeightSearch {
 public:
  WeightSearch(Store& store, Turn start)
      : store_(store),
        is_won_(store.memo<SettledTurns>().is_won),
        verdict_(enter(std::move(start))) {}

  // Goes on until it has the answer, or has done that much work in all.
  std::optional<bool> run(std::uint64_t most_work) {
    while (!frames_.empty() && work_ < most_work) {
      store_.guard().poll();
      Frame& frame = frames_.back();
      const bool has_won = verdict_ == false;
      if (has_won || frame.tries.empty()) {
        is_won_.emplace(std::move(frame.turn), has_won);
        frames_.pop_back();
        verdict_ = has_won;
        continue;
      }
      const Try move = frame.tries.back();
      frame.tries.pop_back();
      Turn next = frame.turn;
      next.mover = opponent(next.mover);
      if (!next.remove(move.from)) next.leaf = {};
      next.add(store_, move.to);
      verdict_ = enter(std::move(next));
    }
    return frames_.empty() ? verdict_ : std::nullopt;
  }

 private:
  struct Try {
    Value from;
    Value to;
    std::tuple<bool, std::int64_t, std::int64_t> promise;
  };
  struct Frame {
    Turn turn;
    std::vector<Try> tries;  // the most promising last
  };

  // Whether the mover wins, or else nothing, and then the turn has a frame.
  std::optional<bool> enter(Turn turn) {
    work_ += turn.others.size();
    if (turn.others.empty()) return wins_moving_first(turn.mover, store_.outcome(turn.leaf));
    if (const auto known = is_won_.find(turn); known != is_won_.end()) return known->second;
    SmallSum sum = SmallSum::of(store_, turn.leaf);
    for (const Value g : turn.others) sum.add(store_, SmallSum::of(store_, g));
    if (const auto wins = sum.is_won_by_first(store_, turn.mover)) return wins;

    std::vector<Try> tries;
    list_tries(turn.mover, turn.leaf, sum, tries);
    for (std::size_t index = 0; index < turn.others.size(); ++index) {
      if (index > 0 && turn.others[index] == turn.others[index - 1]) continue;
      list_tries(turn.mover, turn.others[index], sum, tries);
    }
    std::ranges::sort(tries, {}, &Try::promise);
    frames_.push_back({std::move(turn), std::move(tries)});
    return std::nullopt;
  }

  // It is best to gain weight. Then a move that leaves the tall terms for later, and the largest
  // heap, has the most say in the game of Nim at the end.
  void list_tries(Player mover, Value from, const SmallSum& sum, std::vector<Try>& tries) {
    const auto rank = [](const Integer& n) { return n.is_word() ? n.word() : INT64_MAX; };
    const SmallSum term = SmallSum::of(store_, from);
    const Value of_others = store_.subtract(sum.weight, term.weight);
    for (const Value to : store_.options(from, mover)) {
      store_.guard().poll();
      ++work_;
      const SmallSum option = SmallSum::of(store_, to);
      const SmallSum by_weight{.weight = store_.add(of_others, option.weight)};
      if (by_weight.is_won_by_first(store_, opponent(mover)) == true) continue;
      const bool gains = !store_.is_as_good(mover, term.weight, option.weight);
      const Integer heap = sum.heap ^ term.heap ^ option.heap;
      tries.push_back({from, to, {gains, -rank(term.largest_inside), rank(heap)}});
    }
  }

  Store& store_;
  std::unordered_map<Turn, bool, Hash>& is_won_;
  std::vector<Frame> frames_;
  std::uint64_t work_ = 0;
  std::optional<bool> verdict_;  // of the turn last entered or left
};

std::uint64_t work_of(const Store& store) {
  const StoreStatistics statistics = store.statistics();
  return statistics.sums.lookups + statistics.comparisons.lookups;
}

}  // namespace

SmallSum SmallSum::of(Store& store, Value g) {
  const Value weight = calculated_weight(store, g);
  if (const Leaf* leaf = store.as_leaf(g))
    return {weight, leaf->nimber, leaf->ups.is_zero() ? 0 : 1};
  return {weight, 0, *store.as_nimber(remote_star(store, g)) - 1};
}

void SmallSum::add(Store& store, const SmallSum& other, const Integer& times) {
  weight = store.add(weight, times == 1 ? other.weight : store.multiply(times, other.weight));
  if (times.is_odd()) heap ^= other.heap;
  largest_inside = std::max(largest_inside, other.largest_inside);
}

// A star is remote if no subposition equals it. Let 2^k be above every nimber inside the terms. A
// sum of their subpositions that are all nimbers is below *2^k. Any other all-small game has a move
// that gains a unit of weight, and by induction that wins beside a star from *2^k up.
bool SmallSum::has_remote_star() const { return heap.bit_length() > largest_inside.bit_length(); }

// For Left: a weight that is not ≤ 0 wins by starting, and one ≤ -2 loses. Beside a remote star she
// loses exactly when the weight is ≤ -1.
std::optional<bool> SmallSum::is_won_by_first(Store& store, Player player) const {
  const auto is_behind_by = [&](int lead) {
    return store.is_as_good(opponent(player), weight,
                            store.integer(player == Player::left ? -lead : lead));
  };
  if (!is_behind_by(0)) return true;
  if (has_remote_star()) return !is_behind_by(1);
  return is_behind_by(2) ? std::optional(false) : std::nullopt;
}

// Like terms may have a small sum and a long search, and unlike ones the reverse. So the search and
// the adding take turns, with about equal work.
bool wins_small_sum(Store& store, Player player, const std::vector<Value>& terms) {
  constexpr std::uint64_t head_start = 1000;
  constexpr std::size_t most_turns_kept = 1'000'000;
  Turn start{.mover = player};
  for (const Value g : terms) {
    store.guard().poll();
    start.add(store, g);
  }
  if (auto& settled = store.memo<SettledTurns>().is_won; settled.size() > most_turns_kept)
    settled.clear();
  WeightSearch search(store, start);
  std::uint64_t work = head_start;
  Value total;
  for (std::size_t index = 0;; ++index) {
    if (const auto wins = search.run(work)) return *wins;
    if (index + 1 == start.others.size()) break;
    const std::uint64_t before = work_of(store);
    total = store.add(total, start.others[index]);
    work += work_of(store) - before;
  }
  return !store.is_as_good(opponent(player), total,
                           store.negate(store.add(start.others.back(), start.leaf)));
}

}  // namespace upstar
