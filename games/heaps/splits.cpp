#include "games/heaps/splits.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace upstar::heaps {
namespace {

// Many of the first splits have new values, so sieving them would gain nothing.
constexpr std::size_t largest_small_heap = 512;

// A smaller part can leave a heap whose value is not known until its group is under way.
constexpr std::size_t least_listed_part = Sieve::totals_at_once;

// Splitting off a listed part takes as long as sieving this many.
constexpr std::size_t sieved_per_mark = 6;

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
  sieve_ = bound <= page_size * page_size ? sieve_for(instructions_) : nullptr;
  space_ = SparseSpace(guard_, takes_, values, bound);
  choose_stretch();

  guard_.require_memory(capacity, 4);
  for (auto* bytes : {&low_, &high_, &low_backwards_, &high_backwards_}) bytes->resize(capacity);
  listed_parts_.clear();
  copied_ = 0;

  const std::size_t pages = bound / page_size + 1;
  const std::size_t totals = std::min(takes_.back() - takes_.front() + 1, capacity);
  const std::size_t groups = std::bit_ceil(totals / Sieve::totals_at_once + 2);
  guard_.require_memory(groups * Sieve::totals_at_once, pages * page_size);
  Group blank{.leavings = {}, .has_listed_parts = std::vector<bool>(pages)};
  blank.leavings.fill({.total = SIZE_MAX,
                       .marks = std::vector<std::uint8_t>(pages * page_size),
                       .tried = std::vector<std::size_t>(pages)});
  groups_.assign(groups, blank);
}

// The cheapest way to try every rare heap. Where they do not thin out, that is to try every split.
void Splits::choose_stretch() {
  const std::size_t mark_cost = sieve_ == nullptr ? 1 : sieved_per_mark;
  std::size_t least_cost = values_.size() / 2;
  std::size_t rare_beyond = 0;
  stretch_ = SIZE_MAX;
  for (std::size_t heap = values_.size() - 1; heap >= largest_small_heap; --heap) {
    guard_.poll();
    if (const std::size_t cost = heap + mark_cost * rare_beyond; cost < least_cost) {
      least_cost = cost;
      stretch_ = heap;
    }
    if (space_.is_rare(heap, values_[heap])) ++rare_beyond;
  }
}

void Splits::copy_new_values() {
  for (; copied_ < values_.size(); ++copied_) {
    guard_.poll();
    const NimValue value = values_[copied_];
    const bool is_small = copied_ >= least_listed_part && copied_ <= largest_small_heap;
    if (is_small || (copied_ > stretch_ && space_.is_rare(copied_, value))) {
      listed_parts_.push_back({static_cast<std::uint32_t>(copied_), value});
    }
    const std::size_t mirror = low_.size() - 1 - copied_;
    low_[copied_] = low_backwards_[mirror] = static_cast<std::uint8_t>(value);
    high_[copied_] = high_backwards_[mirror] = static_cast<std::uint8_t>(value / page_size);
  }
}

void Splits::start_heap(NimValues values) {
  values_ = values;
  copy_new_values();
  current_.clear();
  for (const std::size_t take : takes_) {
    if (take + 2 > values.size()) break;
    guard_.poll();
    current_.push_back(&leaving_of(values.size() - take));
  }
}

Splits::Group& Splits::group_of(std::size_t total) {
  return groups_[(total / Sieve::totals_at_once) & (groups_.size() - 1)];
}

Splits::Leaving& Splits::leaving_of(std::size_t total) {
  Group& group = group_of(total);
  const std::size_t place = total % Sieve::totals_at_once;
  if (group.leavings[place].total != total) {
    for (std::size_t next = total - place; Leaving & leaving : group.leavings) {
      leaving.total = next++;
      std::memset(leaving.marks.data(), 0, leaving.marks.size());
      std::ranges::fill(leaving.tried, 0);
    }
    group.has_listed_parts.assign(group.has_listed_parts.size(), false);
  }
  return group.leavings[place];
}

void Splits::start_page(Leaving& leaving, std::size_t page) {
  Group& group = group_of(leaving.total);
  if (!group.has_listed_parts[page]) {
    mark_listed_parts(group, page);
    group.has_listed_parts[page] = true;
  }
  const std::size_t count = split_count(leaving.total);
  mark_splits(leaving, 0, std::min(least_listed_part - 1, count));
  leaving.tried[page] = std::min(largest_small_heap, count);
}

void Splits::mark_listed_parts(Group& group, std::size_t page) const {
  // What a larger part leaves is below least_listed_part, and is tried with each total.
  const std::size_t first = group.leavings.front().total;
  const std::span<const Part> parts(
      listed_parts_.begin(), std::ranges::lower_bound(listed_parts_, first, {}, &Part::heap));
  if (sieve_ == nullptr) {
    for (Leaving& leaving : group.leavings) {
      mark_each(leaving.marks.data(), parts.size(),
                [parts, values = values_.data(), total = leaving.total](std::size_t i) {
                  return values[total - parts[i].heap] ^ parts[i].value;
                });
    }
  } else {
    std::array<std::uint8_t*, Sieve::totals_at_once> marks{};
    std::ranges::transform(group.leavings, marks.begin(),
                           [&](Leaving& leaving) { return &leaving.marks[page * page_size]; });
    sieve_->mark_parts(values_.data() + first, parts, page, marks);
  }
  // That may have counted two equal halves.
  if (is_unequal_) {
    for (Leaving& leaving : group.leavings) leaving.marks[0] = 0;
  }
}

void Splits::mark_splits(Leaving& leaving, std::size_t after, std::size_t last) const {
  const NimValue* smaller = values_.data() + after + 1;
  const NimValue* larger = values_.data() + (leaving.total - after - 1);
  mark_each(leaving.marks.data(), last - after,
            [=](std::size_t i) { return smaller[i] ^ *(larger - i); });
}

void Splits::sieve_splits(Leaving& leaving, std::size_t page, std::size_t after,
                          std::size_t last) const {
  // To make up whole vectors, a few splits are tried again.
  constexpr std::size_t width = Sieve::pairs_at_once;
  const std::size_t count = (last - after + width - 1) / width * width;
  const std::size_t first = last - count + 1;
  const std::size_t mirror = low_.size() - 1 - (leaving.total - first);
  sieve_->mark_new({&low_[first], &high_[first]},
                   {&low_backwards_[mirror], &high_backwards_[mirror]}, count,
                   static_cast<std::uint8_t>(page), &leaving.marks[page * page_size]);
}

NimValue Splits::next_in_doubt(NimValue from) const {
  if (current_.empty()) return from;
  const std::uint8_t* marks = current_.front()->marks.data();
  const auto is_marked = [&](const Leaving* leaving) { return leaving->marks[from] != 0; };
  for (;; ++from) {
    const void* unmarked = std::memchr(marks + from, 0, bound_ + 1 - from);
    from = static_cast<NimValue>(static_cast<const std::uint8_t*>(unmarked) - marks);
    if (std::none_of(current_.begin() + 1, current_.end(), is_marked)) return from;
  }
}

bool Splits::reaches(NimValue value) {
  return value < bound_ &&
         std::ranges::any_of(
             current_, [&](Leaving* leaving) { return has_split(*leaving, value); });
}

bool Splits::has_split(Leaving& leaving, NimValue value) {
  if (value == 0 && is_unequal_) return has_unequal_parts_of_equal_value(leaving.total);
  std::size_t enough = split_count(leaving.total);
  if (space_.needs_rare_part(leaving.total, value)) enough = std::min(enough, stretch_);
  const std::size_t page = sieve_ == nullptr ? 0 : value / page_size;
  if (leaving.tried[page] == 0) start_page(leaving, page);
  for (std::size_t& tried = leaving.tried[page]; leaving.marks[value] == 0 && tried < enough;) {
    guard_.poll();
    // A sieve sees the marks as they stood when it began, so the early steps are short.
    const std::size_t last = std::min(enough, tried + std::min(tried, Sieve::most_pairs));
    if (sieve_ == nullptr) {
      mark_splits(leaving, tried, last);
    } else {
      sieve_splits(leaving, page, tried, last);
    }
    tried = last;
  }
  return leaving.marks[value] != 0;
}

bool Splits::has_unequal_parts_of_equal_value(std::size_t total) const {
  for (std::size_t part = 1; part <= split_count(total); ++part) {
    if (values_[part] == values_[total - part]) return true;
  }
  return false;
}

}  // namespace upstar::heaps
