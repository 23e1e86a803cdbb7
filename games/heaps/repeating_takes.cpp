#include "games/heaps/repeating_takes.hpp"

#include <algorithm>

namespace upstar::heaps {

RepeatingTakes::RepeatingTakes(Guard& guard, const Rules& rules)
    : guard_(guard), rules_(rules), by_place_(rules.repeating.size()) {}

void RepeatingTakes::start_heap(NimValues values, std::size_t bound) {
  const std::size_t heap = values.size();
  current_ = &by_place_[heap % by_place_.size()];
  current_->has.resize(bound + 1);
  current_->run_end.resize(bound + 1);
  for (std::size_t& total = current_->next_total; total + rules_.first_repeating <= heap; ++total) {
    guard_.poll();
    add_leavings(values, total, rules_.digit(heap - total));
  }
}

NimValue RepeatingTakes::next_missing(NimValue from) {
  NimValue value = from;
  while (current_->has[value] != 0) value = std::max(value + 1, current_->run_end[value]);
  return current_->run_end[from] = value;
}

void RepeatingTakes::add_leavings(NimValues values, std::size_t total, Digit digit) {
  std::uint8_t* has = current_->has.data();
  if ((digit & leaves_one_heap) != 0) has[values[total]] = 1;
  if ((digit & leaves_two_heaps) == 0) return;
  for (std::size_t part = 1; 2 * part <= total; ++part) {
    has[values[part] ^ values[total - part]] = 1;
  }
}

}  // namespace upstar::heaps
