#include "games/heaps/partizan_subtraction.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <optional>
#include <unordered_set>
#include <utility>

#include "games/heaps/heaps.hpp"
#include "games/heaps/limits.hpp"
#include "games/heaps/period.hpp"
#include "games/heaps/wording.hpp"
#include "games/impartial.hpp"
#include "games/owned_memo.hpp"
#include "games/short_position.hpp"
#include "values/support/errors.hpp"
#include "values/support/sort_unique.hpp"

namespace upstar::heaps {

// A number for each heap, which follows from those of the heaps that it can be cut to. So once as
// many in a row as the largest amount have come round again, all do.
class HeapSequence {
 public:
  explicit HeapSequence(Engine& engine) : guard_(engine.guard()) {}

  // next(earlier) gives the number of the heap after those. Nothing if the heap is too large to
  // reach, and no period is found.
  std::optional<NimValue> at(const Rules& joint, const Integer& heap, auto next) {
    const bool is_in_reach = heap <= usual_largest_heap;
    while (!period_ && heap >= numbers_.size()) {
      if (!is_in_reach && is_hopeless()) return std::nullopt;
      guard_.poll();
      numbers_.push_back(next(NimValues(numbers_)));
      if (kinds_.size() <= most_partizan_values) kinds_.insert(numbers_.back());
      if (std::has_single_bit(numbers_.size()) || is_hopeless_here()) {
        period_ = prove_period(guard_, joint, numbers_);
      }
    }
    return numbers_[period_ ? period_->first_like(heap) : static_cast<std::size_t>(heap.word())];
  }

  std::size_t size() const { return numbers_.size(); }

 private:
  bool is_hopeless() const {
    return size() > usual_largest_heap || kinds_.size() > most_partizan_values;
  }
  bool is_hopeless_here() { return is_hopeless() && !std::exchange(was_hopeless_, true); }

  Guard& guard_;
  std::vector<NimValue> numbers_;
  std::unordered_set<NimValue> kinds_;
  std::optional<Period> period_;
  bool was_hopeless_ = false;
};

class PartizanSubtraction {
 public:
  explicit PartizanSubtraction(PerPlayer<std::vector<Integer>> amounts)
      : amounts_(std::move(amounts)) {
    std::vector<Integer> all;
    for (const Player player : players) {
      sort_unique(amounts_[player]);
      all.insert(all.end(), amounts_[player].begin(), amounts_[player].end());
    }
    joint_ = subtraction_rules(std::move(all));
    name_ = fmt::format("partizan_subtraction([{}], [{}])", comma_separated(amounts_.left),
                        comma_separated(amounts_.right));
  }

  const std::string& name() const { return name_; }
  // The impartial game with both players' amounts.
  const RulesPtr& joint() const { return joint_; }

  std::span<const Integer> amounts(Player player, const Integer& heap) const {
    return {amounts_[player].begin(), std::ranges::upper_bound(amounts_[player], heap)};
  }

  Value value(Engine& engine, const Integer& heap) const {
    Store& store = engine.store();
    // Where only one player can move, she takes her least amount each time.
    for (const Player player : players) {
      if (!amounts(opponent(player), heap).empty()) continue;
      const Integer moves =
          amounts_[player].empty() ? 0 : floor_div(heap, amounts_[player].front());
      return store.number(player == Player::left ? moves : -moves);
    }
    if (are_alike(heap)) return heaps_position(joint_, {heap})->value(engine);
    HeapSequence& sequence = values_.get(engine);
    const std::optional<NimValue> index = sequence.at(*joint_, heap, [&](NimValues earlier) {
      PerPlayer<std::vector<Value>> options;
      for_each_option(earlier, [&](Player player, NimValue g) { options[player].emplace_back(g); });
      return store.make(options.left, options.right).index();
    });
    if (index) return Value(*index);
    throw LimitReached(fmt::format(
        "the values of {} show no period up to heap {}, and without one the limit is heap {}",
        shortened(name_, 80, Notation::ascii), sequence.size() - 1, usual_largest_heap));
  }

  // The winners always have a period, even where the values have none.
  std::optional<bool> wins(Engine& engine, const Integer& heap, Player player) const {
    const auto bit_of = [](Player winner) { return winner == Player::left ? 1U : 2U; };
    const auto winners = winners_.get(engine).at(*joint_, heap, [&](NimValues earlier) {
      NimValue starters = 0;
      for_each_option(earlier, [&](Player mover, NimValue repliers) {
        if ((repliers & bit_of(opponent(mover))) == 0) starters |= bit_of(mover);
      });
      return starters;
    });
    return winners ? std::optional((*winners & bit_of(player)) != 0) : std::nullopt;
  }

  bool are_alike(const Integer& heap) const {
    return std::ranges::equal(amounts(Player::left, heap), amounts(Player::right, heap));
  }

 private:
  // Of the heap after these.
  void for_each_option(NimValues earlier, auto visit) const {
    for (const Player player : players) {
      for (const Integer& amount : amounts(player, earlier.size())) {
        visit(player, earlier[earlier.size() - static_cast<std::size_t>(amount.word())]);
      }
    }
  }

  PerPlayer<std::vector<Integer>> amounts_;  // in rising order
  RulesPtr joint_;
  std::string name_;
  OwnedMemo<HeapSequence> values_;   // their indices
  OwnedMemo<HeapSequence> winners_;  // a bit for each player who wins by starting
};

namespace {

class PartizanHeap final : public ShortPosition, public HasImpartialTwin {
 public:
  PartizanHeap(PartizanSubtractionPtr rules, Integer heap)
      : rules_(std::move(rules)), heap_(std::move(heap)) {}

  Moves moves(Engine& engine, Player player) const override {
    Moves all;
    for (const Integer& amount : rules_->amounts(player, heap_)) {
      engine.guard().poll();
      all.push_back({"take " + amount.to_string(), partizan_heap(rules_, heap_ - amount)});
    }
    return all;
  }

  std::string form(Engine& /*engine*/, Notation /*notation*/) const override {
    return fmt::format("{}({})", rules_->name(), heap_.to_string());
  }

  PositionPtr impartial_twin(Engine& /*engine*/) const override {
    return heaps_position(rules_->joint(), {heap_});
  }

 private:
  std::optional<Value> find_value(Engine& engine) const override {
    return rules_->value(engine, heap_);
  }

  std::optional<bool> find_win(Engine& engine, Player player, Value rest) const override {
    return rest.is_zero() && !known_value() ? rules_->wins(engine, heap_, player) : std::nullopt;
  }

  // It takes no search to speak of, but so its winner is asked for in place of its value.
  std::optional<std::size_t> search_bits(Engine& /*engine*/) const override { return 0; }

  std::optional<bool> impartiality(Engine& engine) const override {
    if (rules_->are_alike(heap_)) return true;
    // Different amounts can leave the same trees, which only the general method sees.
    if (engine.store().as_nimber(value(engine)) == nullptr) return false;
    return std::nullopt;
  }

  std::vector<Figure> figures(Engine& /*engine*/, Notation /*notation*/) const override {
    return {HeapsFigure{{heap_}}};
  }

  PartizanSubtractionPtr rules_;
  Integer heap_;
};

}  // namespace

PartizanSubtractionPtr partizan_subtraction(PerPlayer<std::vector<Integer>> amounts) {
  return std::make_shared<PartizanSubtraction>(std::move(amounts));
}

const std::string& name_of(const PartizanSubtraction& rules) { return rules.name(); }

PositionPtr partizan_heap(PartizanSubtractionPtr rules, Integer heap) {
  return std::make_shared<PartizanHeap>(std::move(rules), std::move(heap));
}

}  // namespace upstar::heaps
