#include "games/heaps/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <string>
#include <utility>

#include "games/heaps/wording.hpp"
#include "values/notation.hpp"
#include "values/support/errors.hpp"

namespace upstar::heaps {
namespace {

bool has_splitting_take(const Rules& rules) {
  return std::ranges::any_of(
      rules.takes, [](const Rules::Take& take) { return (take.digit & leaves_two_heaps) != 0; });
}

}  // namespace

Table::Table(Guard& guard, RulesPtr rules, Instructions instructions)
    : guard_(guard),
      rules_(std::move(rules)),
      has_nim_values_(rules_->has_nim_values()),
      values_{0} {
  if (!rules_->repeating.empty()) repeating_.emplace(guard, *rules_);
  if (has_splitting_take(*rules_)) splits_.emplace(guard, *rules_, instructions);
}

Integer Table::nim_value(const Integer& heap) {
  if (has_nim_values_) return heap;
  if (const auto size = heap.as_size(largest_tabulated_heap)) {
    extend_to(*size);
    if (*size < values_.size()) return values_[*size];
  } else if (const std::size_t last = last_heap_worth_trying(); !period_ && !period(last)) {
    throw LimitReached(fmt::format("{}, and without one heap {} is past the limit of {}",
                                   no_period_text(*rules_, last), brief(heap),
                                   largest_tabulated_heap));
  }
  return values_[period_->first_like(heap)];
}

std::optional<Period> Table::period(std::size_t largest_heap) {
  if (has_nim_values_) return std::nullopt;
  extend_to(largest_heap);
  if (sought_among_ <= largest_heap) seek_period();
  return period_ && period_->proved_at <= largest_heap ? period_ : std::nullopt;
}

// Splits among climbing values are too slow to go the usual distance.
std::size_t Table::last_heap_worth_trying() {
  if (!repeating_ || !rules_->can_split()) return usual_largest_heap;
  std::size_t heap = 0;
  for (; heap < usual_largest_heap; ++heap) {
    extend_to(heap);
    if (period_ || values_[heap] > largest_value_before_period) break;
  }
  return heap;
}

std::size_t Table::rough_bytes() const {
  constexpr std::size_t marks_of_splits = 50'000;
  const std::size_t values = values_.capacity() * sizeof(NimValue);
  return sizeof(Table) + sizeof(Rules) + rules_->takes.size() * sizeof(Rules::Take) + values +
         last_reached_from_.size() * sizeof(std::uint32_t) +
         (splits_ ? values + marks_of_splits : 0) + (repeating_ ? values : 0);
}

void Table::extend_to(std::size_t heap) {
  while (!period_ && values_.size() <= heap) {
    guard_.poll();
    if (values_.size() >= stage_end_ || values_.back() >= bound_) {
      seek_period();
      if (!period_) start_stage();
    } else {
      values_.push_back(next_value());
    }
  }
}

void Table::seek_period() {
  if (period_) return;
  period_ = prove_period(guard_, *rules_, values_);
  sought_among_ = values_.size();
  if (period_) splits_.reset();
}

void Table::start_stage() {
  // Where splits cost far more than a search for the period, look often enough to stop in good
  // time.
  const std::size_t size = values_.size();
  const bool is_costly = rules_->can_split() && (repeating_ || !splits_->are_few());
  const std::size_t end = size + 64 + (is_costly ? size / 4 : size);
  stage_end_ = 0;
  bound_ = std::max(bound_, std::bit_ceil(std::size_t{values_.back()} + 1));
  guard_.require_memory(end + bound_, sizeof(NimValue));
  values_.reserve(end);
  last_reached_from_.resize(bound_ + 1);
  if (splits_) splits_->start_stage(values_, end, bound_);
  stage_end_ = end;
}

NimValue Table::next_value() {
  mark_unsplit_options();
  if (repeating_) repeating_->start_heap(values_, bound_);
  if (splits_) splits_->start_heap(values_);
  for (NimValue value = 0;; ++value) {
    if (splits_) value = splits_->next_in_doubt(value);
    if (const NimValue missing = repeating_ ? repeating_->next_missing(value) : value;
        missing != value) {
      value = missing - 1;
    } else if (last_reached_from_[value] != values_.size() &&
               !(splits_ && splits_->reaches(value))) {
      return value;
    }
  }
}

void Table::mark_unsplit_options() {
  const auto heap = static_cast<std::uint32_t>(values_.size());
  if ((rules_->digit(heap) & leaves_nothing) != 0) last_reached_from_[0] = heap;
  for (const Rules::Take& take : rules_->takes) {
    if (!take.count.is_word() || take.count.word() >= heap) break;
    if ((take.digit & leaves_one_heap) != 0) {
      last_reached_from_[values_[heap - static_cast<std::size_t>(take.count.word())]] = heap;
    }
  }
}

std::string no_period_text(const Rules& rules, std::size_t largest_heap) {
  return fmt::format("no period of {} is proved by the heaps up to {}",
                     shortened(rules.name, 60, Notation::ascii), largest_heap);
}

}  // namespace upstar::heaps
