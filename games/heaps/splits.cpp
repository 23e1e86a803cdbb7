#include "games/heaps/splits.hpp"

#include <algorithm>
#include <cstring>

namespace upstar::heaps {
namespace {

// Nearly all of the first splits have new values, so sieving them would gain nothing.
constexpr std::size_t marked_at_once = 128;

// Marking one split takes as long as sieving this many.
constexpr std::size_t sieved_per_mark = 8;

}  // namespace

Splits::Splits(Guard& guard, const Rules& rules, Instructions instructions)
    : guard_(guard), instructions_(instructions), is_unequal_(rules.splits_unequally) {
  for (const Rules::Take& take : rules.takes) {
    if ((take.digit & leaves_two_heaps) != 0) takes_.push_back(take.count.word());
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
  rare_heaps_.clear();
  copied_ = 0;

  const std::size_t pages = bound / page_size + 1;
  const std::size_t totals = std::min(takes_.back() - takes_.front() + 1, capacity);
  guard_.require_memory(totals, pages * page_size);
  leavings_.assign(totals, {.marks = std::vector<std::uint8_t>(pages * page_size),
                            .tried = std::vector<std::size_t>(sieve_ == nullptr ? 1 : pages)});
}

// The cheapest way to try every rare heap. Where they do not thin out, that is to try every split.
void Splits::choose_stretch() {
  const std::size_t mark_cost = sieve_ == nullptr ? 1 : sieved_per_mark;
  std::size_t least_cost = values_.size() / 2;
  std::size_t rare_beyond = 0;
  stretch_ = SIZE_MAX;
  for (std::size_t heap = values_.size() - 1; heap >= marked_at_once; --heap) {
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
    if (copied_ > stretch_ && space_.is_rare(copied_, value)) {
      rare_heaps_.push_back({static_cast<std::uint32_t>(copied_), value});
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

Splits::Leaving& Splits::leaving_of(std::size_t total) {
  Leaving& leaving = leavings_[total % leavings_.size()];
  if (leaving.total == total) return leaving;
  leaving.total = total;
  std::memset(leaving.marks.data(), 0, leaving.marks.size());
  mark_rare_splits(leaving);
  // That may have counted two equal halves, so their value, 0, is never left to the rare heaps.
  if (is_unequal_) leaving.marks[0] = 0;
  const std::size_t tried = std::min(marked_at_once, split_count(total));
  mark_splits(leaving, 0, tried);
  std::ranges::fill(leaving.tried, tried);
  return leaving;
}

void Splits::mark_rare_splits(Leaving& leaving) const {
  std::uint8_t* marks = leaving.marks.data();
  const NimValue* whole = values_.data() + leaving.total;
  const RareHeap* last = rare_heaps_.data() + rare_heaps_.size();
  while (last != rare_heaps_.data() && (last - 1)->heap >= leaving.total) --last;
#pragma GCC unroll 8
  for (const RareHeap* rare = rare_heaps_.data(); rare != last; ++rare) {
    marks[*(whole - rare->heap) ^ rare->value] = 1;
  }
}

void Splits::mark_splits(Leaving& leaving, std::size_t after, std::size_t last) const {
  std::uint8_t* marks = leaving.marks.data();
  const NimValue* values = values_.data();
  const NimValue* whole = values + leaving.total;
#pragma GCC unroll 8
  for (std::size_t part = after + 1; part <= last; ++part) {
    marks[values[part] ^ *(whole - part)] = 1;
  }
}

void Splits::sieve_splits(Leaving& leaving, std::size_t page, std::size_t after,
                          std::size_t last) const {
  // To make up whole vectors, a few splits are tried again.
  const std::size_t count = (last - after + sieve_width - 1) / sieve_width * sieve_width;
  const std::size_t first = last - count + 1;
  const std::size_t mirror = low_.size() - 1 - (leaving.total - first);
  sieve_({&low_[first], &high_[first]}, {&low_backwards_[mirror], &high_backwards_[mirror]}, count,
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
  std::size_t enough = split_count(leaving.total);
  if (space_.needs_rare_part(leaving.total, value) && (value != 0 || !is_unequal_)) {
    enough = std::min(enough, stretch_);
  }
  const std::size_t page = sieve_ == nullptr ? 0 : value / page_size;
  for (std::size_t& tried = leaving.tried[page]; leaving.marks[value] == 0 && tried < enough;) {
    guard_.poll();
    // A sieve sees the marks as they stood when it began, so the early steps are short.
    const std::size_t last = std::min(enough, tried + std::min(tried, most_sieved));
    if (sieve_ == nullptr) {
      mark_splits(leaving, tried, last);
    } else {
      sieve_splits(leaving, page, tried, last);
    }
    tried = last;
  }
  return leaving.marks[value] != 0;
}

}  // namespace upstar::heaps
