#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "games/compose.hpp"
#include "games/heaps/heaps.hpp"
#include "games/infinite/explanation.hpp"
#include "games/infinite/infinite_position.hpp"
#include "values/surreal/ordinal.hpp"

namespace upstar::infinite {
namespace {

// Heaps of which at least one is infinite. A lone heap may be written as its nimber.
class OrdinalHeaps final : public InfinitePosition {
 public:
  OrdinalHeaps(std::vector<Surreal> heaps, bool is_nimber)
      : heaps_(std::move(heaps)), is_nimber_(is_nimber) {}

  bool is_nimber() const { return is_nimber_; }

  Moves moves(Engine& engine, Player player) const override {
    reject_endless_moves(engine, player);
  }

  std::string form(Engine& engine, Notation notation) const override {
    if (is_nimber_) return nimber_text(heaps_.front(), notation);
    std::string text;
    for (const Surreal& heap : heaps_) {
      engine.guard().poll();
      text += (text.empty() ? "" : ", ") + to_text(heap, notation);
    }
    return "nim(" + text + ")";
  }

  WinningMoves find_winning_moves(Engine& engine, Player player,
                                  const InfiniteValue& rest) const override {
    Store& store = engine.store();
    const InfiniteValue total = add(store, worth(engine), rest);
    WinningMoves found;
    for (std::size_t index = 0; index < heaps_.size(); ++index) {
      const InfiniteValue others = add(store, total, {store, 0, heaps_[index]});
      const WinningHeaps wins = winning_heaps(store, player, heaps_[index], others);
      if (wins.is_sample) return {{lowered(engine, index, wins.sizes.front())}, true};
      for (const Surreal& size : wins.sizes) found.moves.push_back(lowered(engine, index, size));
    }
    return found;
  }

  bool has_impartial_rules() const override { return true; }

  void list_components(Engine& /*engine*/, ComponentSink& sink) const override {
    for (const Surreal& heap : heaps_) {
      if (const Rational* size = heap.as_rational()) {
        sink.add_nim_heap(size->numerator());
      } else {
        sink.add_named(nimber_text(heap, Notation::ascii), {});
      }
    }
  }

 private:
  InfiniteValue find_worth(Engine& engine) const override {
    Surreal total;
    for (const Surreal& heap : heaps_) total = surreal::nim_sum(engine.guard(), total, heap);
    return {engine.store(), 0, total};
  }

  bool explain(Working& working) const override {
    explain_heaps(working, heaps_);
    return true;
  }

  std::vector<Figure> figures(Engine& /*engine*/, Notation notation) const override {
    if (is_nimber_) return {};
    HeapsFigure figure;
    for (const Surreal& heap : heaps_) {
      const Rational* size = heap.as_rational();
      if (size == nullptr) figure.infinite_sizes[figure.heaps.size()] = to_text(heap, notation);
      figure.heaps.push_back(size != nullptr ? size->numerator() : 0);
    }
    return {figure};
  }

  Move lowered(Engine& engine, std::size_t index, const Surreal& size) const {
    if (is_nimber_) {
      return {fmt::format("lower {} to {}", nimber_text(heaps_.front(), Notation::book),
                          nimber_text(size, Notation::book)),
              nimber_position(engine, size)};
    }
    std::vector<Surreal> after = heaps_;
    after[index] = size;
    return {fmt::format("lower heap {} to {}", index + 1, to_text(size, Notation::book)),
            nim_position(engine, std::move(after))};
  }

  std::vector<Surreal> heaps_;
  bool is_nimber_;
};

}  // namespace

PositionPtr nimber_position(Engine& engine, const Surreal& ordinal) {
  if (const Rational* size = ordinal.as_rational()) {
    return value_position(engine.store().nimber(size->numerator()));
  }
  return std::make_shared<OrdinalHeaps>(std::vector{ordinal}, true);
}

PositionPtr nim_position(Engine& engine, std::vector<Surreal> heaps) {
  if (!std::ranges::all_of(heaps, &Surreal::is_dyadic)) {
    return std::make_shared<OrdinalHeaps>(std::move(heaps), false);
  }
  std::vector<Integer> sizes;
  for (const Surreal& heap : heaps) {
    engine.guard().poll();
    sizes.push_back(heap.as_rational()->numerator());
  }
  return heaps::heaps_position(heaps::nim_rules(), std::move(sizes));
}

bool is_named(const Position& g) {
  const auto* own = g.is_short() ? nullptr : dynamic_cast<const OrdinalHeaps*>(&g);
  return own != nullptr ? own->is_nimber() : plain_number_of(g) != nullptr;
}

}  // namespace upstar::infinite
