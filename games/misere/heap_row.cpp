#include "games/misere/heap_row.hpp"

#include "games/heaps/heap_moves.hpp"

namespace upstar::misere {

void HeapRow::add_heap() {
  constexpr std::size_t steps_for_an_option = 2;
  constexpr std::size_t steps_for_a_heap = 8;
  const heaps::HeapMoves moves = heaps::all_moves(effort_.guard(), *rules_, size());
  effort_.spend(steps_for_an_option * moves.size() + steps_for_a_heap);
  std::vector<Sum> options;
  options.reserve(moves.size());
  for (const heaps::HeapMove& move : moves) {
    options.push_back(plus(sums_[*move.smaller.as_size()], sums_[*move.larger.as_size()]));
  }
  sums_.push_back(family_.add(std::move(options)));
}

void HeapRow::solve_towards(QuotientSearch& quotient, const std::optional<Integer>& heap) {
  quotient.solve(family_.size());
  // A search for a period reads the whole row, so each waits until the row is an eighth longer.
  for (std::size_t next_search = 0; !period(quotient) && (!heap || *heap >= size());) {
    if (size() >= next_search) {
      seek_period(quotient);
      next_search = size() + size() / 8 + 1;
    } else {
      add_heap();
      quotient.solve(family_.size());
    }
  }
}

void HeapRow::seek_period(const QuotientSearch& quotient) {
  std::vector<heaps::NimValue> images;
  images.reserve(size());
  for (const Sum& sum : sums_) images.push_back(quotient.image(sum));
  period_ = heaps::prove_period(effort_.guard(), *rules_, images);
  order_at_proof_ = quotient.monoid()->order();
}

std::optional<heaps::Period> HeapRow::period(const QuotientSearch& quotient) const {
  return quotient.monoid()->order() == order_at_proof_ ? period_ : std::nullopt;
}

}  // namespace upstar::misere
