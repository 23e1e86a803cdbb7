#include "games/heaps/heaps.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "games/heaps/deferred_position.hpp"
#include "games/heaps/explain.hpp"
#include "games/heaps/heap_moves.hpp"
#include "games/heaps/table.hpp"
#include "games/heaps/wording.hpp"
#include "games/same_position.hpp"
#include "games/short_position.hpp"

namespace upstar::heaps {
namespace {

// A longer strip is drawn by its length alone.
constexpr std::size_t longest_drawn_strip = 40;

class HeapsPosition final : public ShortPosition, public HasComponents {
 public:
  HeapsPosition(RulesPtr rules, std::vector<Integer> heaps)
      : rules_(std::move(rules)), heaps_(std::move(heaps)) {}

  Heaps heaps() const { return {rules_, heaps_}; }

  Moves chosen(Engine& engine, const std::function<HeapMoves(std::size_t)>& moves_in) const {
    return described(engine, moves_by_heap(engine, moves_in));
  }

  Moves moves(Engine& engine, Player /*player*/) const override {
    return described(engine, every_move(engine));
  }

  Positions options(Engine& engine, Player /*player*/) const override {
    Positions all;
    for (const auto& [index, move] : every_move(engine)) {
      engine.guard().poll();
      all.push_back(after(index, move));
    }
    return all;
  }

  std::optional<Moves> find_winning_moves(Engine& engine, Player player,
                                          Value rest) const override {
    const WinningValues wanted(engine.store(), player, rest);
    if (wanted.exceptions().empty()) {
      return wanted.contains_almost_all() ? moves(engine, player) : Moves{};
    }
    const Integer total = nim_sum(engine);
    Table& table = Table::of(engine, rules_);
    return chosen(engine, [&](std::size_t index) {
      const Integer& heap = heaps_[index];
      return moves_to_values(engine, rules_, heap, wanted.beside(total ^ table.nim_value(heap)));
    });
  }

  std::string form(Engine& /*engine*/, Notation /*notation*/) const override {
    return fmt::format("{}({})", rules_->name, comma_separated(heaps_));
  }

  std::optional<bool> impartiality(Engine& /*engine*/) const override { return true; }

  Positions parts(Engine& engine) const override {
    Positions all;
    if (heaps_.size() < 2) return all;
    for (const Integer& heap : heaps_) {
      engine.guard().poll();
      if (!heap.is_zero()) all.push_back(heaps_position(rules_, {heap}));
    }
    return all;
  }

  void list_components(Engine& engine, ComponentSink& sink) const override {
    const bool is_nim = rules_->is_nim();
    for (const Integer& heap : heaps_) {
      engine.guard().poll();
      if (is_nim) {
        sink.add_nim_heap(heap);
      } else if (!heap.is_zero()) {
        sink.add_named(fmt::format("{}({})", rules_->name, heap.to_string()), {});
      }
    }
  }

  std::optional<Integer> nim_heap(Engine& /*engine*/) const override {
    const auto filled =
        std::ranges::count_if(heaps_, [](const Integer& heap) { return !heap.is_zero(); });
    if (filled == 0) return Integer(0);
    if (filled == 1 && rules_->is_nim()) return std::ranges::max(heaps_);
    return std::nullopt;
  }

  bool explain(Working& working) const override {
    explain_heaps(working, *this, rules_, heaps_);
    return true;
  }

  std::vector<Figure> figures(Engine& /*engine*/, Notation /*notation*/) const override {
    const auto is_drawn = [](const Integer& strip) {
      return !strip.is_zero() && strip <= longest_drawn_strip;
    };
    if (rules_->wording != Wording::strips || heaps_.empty() ||
        !std::ranges::all_of(heaps_, is_drawn)) {
      return {HeapsFigure{heaps_}};
    }
    std::vector<Figure> strips;
    strips.reserve(heaps_.size());
    for (const Integer& strip : heaps_) {
      strips.emplace_back(GridFigure{{std::vector<GridFigure::Cell>(*strip.as_size())}});
    }
    return strips;
  }

 private:
  std::optional<Value> find_value(Engine& engine) const override {
    return engine.store().nimber(nim_sum(engine));
  }

  Integer nim_sum(Engine& engine) const {
    Table& table = Table::of(engine, rules_);
    Integer sum;
    for (const Integer& heap : heaps_) {
      engine.guard().poll();
      sum ^= table.nim_value(heap);
    }
    return sum;
  }

  // Each with the index of its heap.
  using PlacedMoves = std::vector<std::pair<std::size_t, HeapMove>>;

  // Counts them all before it makes any position, so that too many are refused quickly.
  PlacedMoves moves_by_heap(Engine& engine,
                            const std::function<HeapMoves(std::size_t)>& moves_in) const {
    PlacedMoves all;
    for (std::size_t index = 0; index < heaps_.size(); ++index) {
      engine.guard().poll();
      HeapMoves moves = moves_in(index);
      require_listable(all.size() + moves.size());
      for (HeapMove& move : moves) all.emplace_back(index, std::move(move));
    }
    return all;
  }

  PlacedMoves every_move(Engine& engine) const {
    return moves_by_heap(engine, [&](std::size_t index) {
      return all_moves(engine.guard(), *rules_, heaps_[index]);
    });
  }

  Moves described(Engine& engine, const PlacedMoves& moves) const {
    Moves all;
    all.reserve(moves.size());
    for (const auto& [index, move] : moves) {
      engine.guard().poll();
      all.push_back({action_text(*rules_, move, index + 1), after(index, move)});
    }
    return all;
  }

  PositionPtr after(std::size_t index, const HeapMove& move) const {
    if (heaps_.size() <= most_heaps_copied) return copy_after(index, move);
    return deferred_position(
        shared_from_this(),
        fmt::format("{} {} {}", index, move.smaller.to_string(), move.larger.to_string()),
        [this, index, move] { return copy_after(index, move); });
  }

  PositionPtr copy_after(std::size_t index, const HeapMove& move) const {
    std::vector<Integer> heaps = heaps_;
    heaps[index] = move.larger;
    if (!move.smaller.is_zero()) {
      heaps.insert(heaps.begin() + static_cast<std::ptrdiff_t>(index), move.smaller);
    }
    return heaps_position(rules_, std::move(heaps));
  }

  RulesPtr rules_;
  std::vector<Integer> heaps_;
};

}  // namespace

PositionPtr heaps_position(RulesPtr rules, std::vector<Integer> heaps) {
  return std::make_shared<HeapsPosition>(std::move(rules), std::move(heaps));
}

std::optional<Heaps> heaps_in(const Position& g) {
  const auto* position = dynamic_cast<const HeapsPosition*>(&g);
  return position != nullptr ? std::optional(position->heaps()) : std::nullopt;
}

Moves chosen_moves(Engine& engine, const Position& g,
                   const std::function<HeapMoves(std::size_t)>& moves_in_heap) {
  return dynamic_cast<const HeapsPosition&>(g).chosen(engine, moves_in_heap);
}

}  // namespace upstar::heaps
