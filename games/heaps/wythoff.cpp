#include "games/heaps/wythoff.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "games/heaps/explain.hpp"
#include "games/heaps/partly_solved.hpp"
#include "games/heaps/wording.hpp"
#include "games/heaps/wythoff_table.hpp"
#include "games/same_position.hpp"

namespace upstar::heaps {
namespace {

// A queen further from the corner is drawn as two heaps.
constexpr std::size_t furthest_drawn_queen = 30;

// ⌊nφ⌋, for the golden ratio φ = (1 + √5) / 2.
Integer times_golden_ratio(const Integer& n) { return (n + square_root(5 * n * n)) >> 1U; }

// The positions of value 0 are (⌊kφ⌋, ⌊kφ⌋ + k), either way round, and each heap is in just one.
Integer wythoff_partner(const Integer& heap) {
  const Integer k = times_golden_ratio(heap + 1) - (heap + 1);  // how many ⌊kφ⌋ lie in 1..heap
  return times_golden_ratio(k) == heap ? heap + k : k;
}

class WythoffPosition final : public PartlySolvedPosition, public HasComponents {
 public:
  WythoffPosition(Integer a, Integer b, bool is_queen)
      : a_(std::move(a)), b_(std::move(b)), is_queen_(is_queen) {}

  Moves moves(Engine& engine, Player /*player*/) const override {
    require_listable(a_ + b_ + std::min(a_, b_));
    Moves all;
    for (const auto& [from_a, from_b] : {std::pair(1, 0), std::pair(0, 1), std::pair(1, 1)}) {
      for (std::int64_t count = 1; count * from_a <= a_ && count * from_b <= b_; ++count) {
        engine.guard().poll();
        all.push_back(take(count * from_a, count * from_b));
      }
    }
    return all;
  }

  std::string form(Engine& /*engine*/, Notation /*notation*/) const override {
    return fmt::format("{}({}, {})", is_queen_ ? "southwest_queen" : "wythoff", a_.to_string(),
                       b_.to_string());
  }

  // Heaps have no order, but a queen's row is not her column.
  void list_components(Engine& engine, ComponentSink& sink) const override {
    const bool is_swapped = !is_queen_ && b_ < a_;
    const WythoffPosition in_order(is_swapped ? b_ : a_, is_swapped ? a_ : b_, is_queen_);
    sink.add_named(in_order.form(engine, Notation::ascii), {});
  }

  std::optional<Integer> nim_heap(Engine& /*engine*/) const override {
    return a_.is_zero() || b_.is_zero() ? std::optional(a_ + b_) : std::nullopt;
  }

  bool explain(Working& working) const override {
    if (nim_heap(working.engine())) {
      working.step("nim", "Only one kind of move is left, of any size, so this is a Nim heap.");
      return true;
    }
    const bool is_zero = *is_zero_by_theory();
    if (is_zero) {
      working.step(
          "golden ratio",
          fmt::format("By Wythoff's theorem the nim-value is 0 just when the smaller number "
                      "is the difference times the golden ratio, rounded down. Here the "
                      "difference is {}, and that product rounds down to {}.",
                      brief(abs(a_ - b_)), brief(std::min(a_, b_))));
    }
    if (!is_zero || a_ + b_ <= Working::most_listed) explain_by_mex(working, *this);
    return true;
  }

  std::vector<Figure> figures(Engine& /*engine*/, Notation /*notation*/) const override {
    if (!is_queen_ || std::max(a_, b_) > furthest_drawn_queen) return {HeapsFigure{{a_, b_}}};
    GridFigure board;
    board.rows.assign(*b_.as_size() + 1, std::vector<GridFigure::Cell>(*a_.as_size() + 1));
    board.rows.front().back() = {'Q', Ink::green};
    return {board};
  }

 private:
  std::optional<Value> find_value(Engine& engine) const override {
    if (const auto heap = nim_heap(engine)) return engine.store().nimber(*heap);
    if (*is_zero_by_theory()) return Value{};
    return engine.store().nimber(engine.memo<WythoffTable>().nim_value(a_, b_));
  }

  std::optional<std::size_t> search_bits(Engine& /*engine*/) const override {
    return a_.is_zero() || b_.is_zero() ? 0 : a_.bit_length() + b_.bit_length();
  }

  std::optional<bool> is_zero_by_theory() const override { return wythoff_partner(a_) == b_; }

  std::optional<Moves> moves_to_zero_by_theory() const override {
    Moves found;
    const Integer from_a = a_ - wythoff_partner(b_);
    const Integer from_b = b_ - wythoff_partner(a_);
    const Integer from_both = std::min(a_, b_) - times_golden_ratio(abs(a_ - b_));
    if (from_a.sign() > 0) found.push_back(take(from_a, 0));
    if (from_b.sign() > 0) found.push_back(take(0, from_b));
    if (from_both.sign() > 0) found.push_back(take(from_both, from_both));
    return found;
  }

  Move take(const Integer& from_a, const Integer& from_b) const {
    const std::string count = std::max(from_a, from_b).to_string();
    const auto pick = [&](const char* first, const char* second, const char* both) {
      if (from_a == from_b) return both;
      return from_b.is_zero() ? first : second;
    };
    return {is_queen_
                ? fmt::format("move {} {}", count, pick("west", "south", "southwest"))
                : fmt::format("take {} from {}", count, pick("heap 1", "heap 2", "both heaps")),
            std::make_shared<WythoffPosition>(a_ - from_a, b_ - from_b, is_queen_)};
  }

  Integer a_;
  Integer b_;
  bool is_queen_;
};

}  // namespace

PositionPtr wythoff_position(Integer a, Integer b) {
  return std::make_shared<WythoffPosition>(std::move(a), std::move(b), false);
}

PositionPtr southwest_queen_position(Integer east, Integer north) {
  return std::make_shared<WythoffPosition>(std::move(east), std::move(north), true);
}

}  // namespace upstar::heaps
