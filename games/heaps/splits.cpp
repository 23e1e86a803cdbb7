#include "games/heaps/splits.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace upstar::heaps {
namespace {

constexpr std::size_t values_in_two_bytes = page_size * page_size;
constexpr std::size_t words_in_page = page_size / marks_in_word;

// So many heaps of each value are listed, from among the smallest.
constexpr std::size_t witnesses_of_value = 8;
constexpr std::size_t most_witnesses = 4096;
constexpr std::size_t largest_witness = 16384;

constexpr std::size_t least_pairs_tried = 256;

// Marks value_of(0) to value_of(count - 1), loading in batches for the reason in sieve.cpp.
void mark_each(std::uint8_t* marks, std::size_t count, const auto& value_of) {
  constexpr std::size_t batch_size = 8;
  std::size_t first = 0;
  for (; first + batch_size <= count; first += batch_size) {
    std::array<NimValue, batch_size> batch{};
#pragma GCC unroll 8
    for (std::size_t i = 0; i < batch_size; ++i) batch[i] = value_of(first + i);
#pragma GCC unroll 8
    for (const NimValue value : batch) marks[value] = 1;
  }
  for (; first < count; ++first) marks[value_of(first)] = 1;
}

}  // namespace

Splits::Splits(Guard& guard, const Rules& rules, Instructions instructions)
    : guard_(guard), instructions_(instructions), is_unequal_(rules.splits_unequally) {
  for (const Rules::Take& take : rules.takes) {
    if ((take.digit & leaves_two_heaps) != 0) takes_.push_back(*take.count.as_size());
  }
}

void Splits::start_stage(NimValues values, std::size_t capacity, std::size_t bound) {
  values_ = values;
  bound_ = bound;
  pages_ = bound / page_size + 1;
  sieve_ = bound <= values_in_two_bytes ? sieve_for(instructions_) : nullptr;
  space_ = SparseSpace(guard_, takes_, values, bound);
  listed_parts_ = ListedParts(guard_, instructions_, space_, capacity, bound);
  listed_parts_.follow(values);
  choose_stretch();
  list_witnesses();

  guard_.require_memory(capacity, 4);
  for (auto* bytes : {&low_, &high_, &low_backwards_, &high_backwards_}) bytes->resize(capacity);
  copied_ = 0;

  const std::size_t totals = std::min(takes_.back() - takes_.front() + 1, capacity);
  const std::size_t ring = std::bit_ceil(totals / group_size + 2) * group_size;
  guard_.require_memory(ring, pages_ * (words_in_page + 1) * sizeof(Marks));
  first_of_group_.assign(ring / group_size, SIZE_MAX);
  marks_.resize(ring * pages_ * words_in_page);
  tried_.resize(ring * pages_);
  flags_.resize(std::max(bound, marks_in_word));
}

// The cheapest way to try every rare heap. Where they do not thin out, that is to try every split.
void Splits::choose_stretch() {
  // In quarters of the time that a split takes in the stretch.
  const std::size_t single_cost = sieve_ == nullptr ? 6 : 24;
  const std::size_t quick_cost = std::min(single_cost, 1 + bound_ / (sieve_ == nullptr ? 128 : 64));
  std::size_t least_cost = 2 * values_.size();
  std::size_t cost_beyond = 0;
  stretch_ = SIZE_MAX;
  for (std::size_t heap = values_.size() - 1; heap >= group_size; --heap) {
    guard_.poll();
    if (const std::size_t cost = 4 * heap + cost_beyond; cost < least_cost) {
      least_cost = cost;
      stretch_ = heap;
    }
    if (space_.is_rare(heap, values_[heap])) {
      cost_beyond += heap <= listed_parts_.largest_quick_part() ? quick_cost : single_cost;
    }
  }
  // The shortest stretch needs no sieve at all.
  if (stretch_ != SIZE_MAX && cost_beyond < least_cost + 4 * least_pairs_tried)
    stretch_ = group_size;
}

// Most values need only be shown to be reached. The first splits of a total show some far more
// often than others; parts that are spread evenly over the values show them all alike.
void Splits::list_witnesses() {
  const std::size_t each = std::min(witnesses_of_value, most_witnesses / bound_);
  const std::size_t last =
      std::min({values_.size() / 2, largest_witness, listed_parts_.largest_quick_part()});
  std::vector<std::uint8_t> counts(bound_);
  for (std::size_t heap = group_size; heap < last; ++heap) {
    const NimValue value = values_[heap];
    if (counts[value] == each || space_.is_rare(heap, value)) continue;
    ++counts[value];
    listed_parts_.list(heap);
  }
}

void Splits::copy_new_values() {
  for (; copied_ < values_.size(); ++copied_) {
    guard_.poll();
    const NimValue value = values_[copied_];
    if (copied_ > stretch_ && space_.is_rare(copied_, value)) listed_parts_.list(copied_);
    const std::size_t mirror = low_.size() - 1 - copied_;
    low_[copied_] = low_backwards_[mirror] = low_byte(value);
    high_[copied_] = high_backwards_[mirror] = high_byte(value);
  }
}

void Splits::start_heap(NimValues values) {
  values_ = values;
  listed_parts_.follow(values);
  copy_new_values();
  current_.clear();
  for (const std::size_t take : takes_) {
    if (take + 2 > values.size()) break;
    guard_.poll();
    current_.push_back(leaving_of(values.size() - take));
  }
}

Splits::Leaving Splits::leaving_of(std::size_t total) {
  const std::size_t words = pages_ * words_in_page;
  const std::size_t group = (total / group_size) & (first_of_group_.size() - 1);
  if (const std::size_t first = total - total % group_size; first_of_group_[group] != first) {
    first_of_group_[group] = SIZE_MAX;
    const auto marks = std::span(marks_).subspan(group * group_size * words, group_size * words);
    listed_parts_.mark_splits(first, marks, words);
    // That may have counted two equal halves.
    for (std::size_t at = 0; is_unequal_ && at < marks.size(); at += words) marks[at] &= ~Marks{1};
    std::fill_n(&tried_[group * group_size * pages_], group_size * pages_, 0);
    first_of_group_[group] = first;
  }
  const std::size_t place = group * group_size + total % group_size;
  return {total, &marks_[place * words], &tried_[place * pages_]};
}

// Storing bytes is quicker than setting bits, even with the cost of packing them.
void Splits::mark_splits(const Leaving& leaving, std::size_t after, std::size_t last) {
  const NimValue* smaller = values_.data() + after + 1;
  const NimValue* larger = values_.data() + (leaving.total - after - 1);
  std::ranges::fill(flags_, 0);
  mark_each(flags_.data(), last - after, [=](std::size_t i) { return smaller[i] ^ *(larger - i); });
  for (std::size_t value = 0; value < flags_.size(); value += sizeof(Marks)) {
    constexpr Marks bytes_to_top_bits = 0x0102040810204080;
    leaving.marks[value / marks_in_word] |=
        (word_at(&flags_[value]) * bytes_to_top_bits) >> 56U << (value % marks_in_word);
  }
}

ValueBytes Splits::smaller_parts(std::size_t after) const {
  return {&low_[after + 1], &high_[after + 1]};
}

ValueBytes Splits::larger_parts(std::size_t total, std::size_t after) const {
  const std::size_t mirror = low_.size() - total + after;
  return {&low_backwards_[mirror], &high_backwards_[mirror]};
}

void Splits::sieve_splits(const Leaving& leaving, std::size_t page, std::size_t after,
                          std::size_t last) const {
  // To make up whole vectors, a few splits more are tried.
  constexpr std::size_t width = pairs_sieved_at_once;
  const std::size_t count = (last - after + width - 1) / width * width;
  sieve_(smaller_parts(after), larger_parts(leaving.total, after), count,
         static_cast<std::uint8_t>(page), &leaving.marks[page * words_in_page]);
  if (is_unequal_) leaving.marks[0] &= ~Marks{1};
}

NimValue Splits::next_in_doubt(NimValue from) const {
  Marks skipped = (Marks{1} << (from % marks_in_word)) - 1;
  for (std::size_t word = from / marks_in_word;; ++word, skipped = 0) {
    for (const Leaving& leaving : current_) {
      skipped |= leaving.marks[word];
      if (~skipped == 0) break;
    }
    if (~skipped != 0)
      return static_cast<NimValue>(word * marks_in_word) + std::countr_one(skipped);
  }
}

bool Splits::reaches(NimValue value) {
  return value < bound_ &&
         std::ranges::any_of(
             current_, [&](const Leaving& leaving) { return has_split(leaving, value); });
}

bool Splits::has_split(const Leaving& leaving, NimValue value) {
  if (value == 0 && is_unequal_) return has_unequal_parts_of_equal_value(leaving.total);
  const std::size_t count = split_count(leaving.total);
  const std::size_t enough =
      space_.needs_rare_part(leaving.total, value) ? std::min(count, stretch_) : count;
  const bool is_sieved = sieve_ != nullptr && count >= pairs_sieved_at_once;
  const std::size_t page = is_sieved ? value / page_size : 0;
  std::uint32_t& tried = leaving.tried[page];
  if (tried == 0 && count >= group_size && bound_ <= values_in_two_bytes) {
    if (has_lopsided_split(leaving.total, value)) return true;
    if (enough == group_size) return false;
  }
  while (!is_marked(leaving.marks, value) && tried < enough) {
    guard_.poll();
    // A sieve sees the marks as they stood when it began, so the early steps are short.
    const std::size_t step = std::clamp<std::size_t>(tried, least_pairs_tried, most_pairs_sieved);
    const std::size_t last = std::min(enough, tried + (is_sieved ? step : step + bound_));
    if (is_sieved) {
      sieve_splits(leaving, page, tried, last);
    } else {
      mark_splits(leaving, tried, last);
    }
    tried = static_cast<std::uint32_t>(last);
  }
  return is_marked(leaving.marks, value);
}

// With a part of at most group_size. The loop has no exit, so that it becomes a few vectors.
bool Splits::has_lopsided_split(std::size_t total, NimValue value) const {
  const ValueBytes smaller = smaller_parts(0);
  const ValueBytes larger = larger_parts(total, 0);
  const std::uint8_t low = low_byte(value);
  const std::uint8_t high = high_byte(value);
  std::uint8_t least = UINT8_MAX;
  for (std::size_t i = 0; i < group_size; ++i) {
    const auto differences = static_cast<std::uint8_t>((smaller.low[i] ^ larger.low[i] ^ low) |
                                                       (smaller.high[i] ^ larger.high[i] ^ high));
    least = std::min(least, differences);
  }
  return least == 0;
}

bool Splits::has_unequal_parts_of_equal_value(std::size_t total) const {
  for (std::size_t part = 1; part <= split_count(total); ++part) {
    if (values_[part] == values_[total - part]) return true;
  }
  return false;
}

}  // namespace upstar::heaps
