#include "games/misere/strategy.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <deque>

#include "games/heaps/heaps.hpp"
#include "games/shortcuts.hpp"
#include "values/support/limits.hpp"
#include "values/support/sort_unique.hpp"

namespace upstar::misere {
namespace {

// Further steps, for a heap that nothing but a period can reach.
constexpr std::uint64_t period_steps = 20'000'000;
// A search this short is cheaper than most quotients.
constexpr std::uint64_t short_search_steps = 20'000;
// Up to here a heap is read at once. Past it, a period is likely to be the shorter way.
constexpr std::size_t largest_small_heap = 100;
// The proof of a period needs more heaps than the largest take.
constexpr std::size_t largest_take = 100'000;

// The size of a Nim heap, or of a heap that can be cut to any size, as in row_nim. Its options have
// each smaller misère nim-value and no other, so it is tame, with the genus of that Nim heap.
std::optional<Integer> nim_like_size(Engine& engine, const Position& part) {
  const std::optional<heaps::Heaps> heap = heaps::heaps_in(part);
  return heap && heap->rules->has_nim_values() ? heap->largest() : as_nim_heap(engine, part);
}

// A quotient of more games is larger, and may be infinite, so unlike sums do not share one.
std::string kinds_among(Engine& engine, const Positions& parts) {
  std::vector<std::string> kinds;
  std::size_t nim_bits = 2;  // every wild game has *2 and *3 among its sums
  for (const PositionPtr& part : parts) {
    if (const std::optional<Integer> heap = as_nim_heap(engine, *part)) {
      nim_bits = std::max(nim_bits, heap->bit_length());
    } else {
      const std::optional<heaps::Heaps> heaps = heaps::heaps_in(*part);
      kinds.push_back(heaps ? heaps->rules->name : "");
    }
  }
  sort_unique(kinds);
  return fmt::format("{};{};", nim_bits, fmt::join(kinds, ";"));
}

struct LatestStrategies {
  static constexpr std::size_t most_kept = 6;
  explicit LatestStrategies(Engine& /*engine*/) {}
  std::deque<std::pair<std::string, std::shared_ptr<Strategy>>> by_kinds;
};

}  // namespace

void Tameness::add(const Tameness& other) {
  nim_value ^= other.nim_value;
  is_fickle = is_fickle && other.is_fickle;
}

bool has_large_heap(Engine& engine, const Positions& parts) {
  return std::ranges::any_of(parts, [&](const PositionPtr& part) {
    const std::optional<heaps::Heaps> heap = heaps::heaps_in(*part);
    return (heap ? heap->largest() : as_nim_heap(engine, *part).value_or(0)) > largest_small_heap;
  });
}

Strategy::Strategy(Engine& engine)
    : engine_(engine),
      effort_(engine.guard()),
      family_(engine.guard()),
      catalogue_(engine, effort_, family_),
      quotient_(effort_, family_),
      search_(effort_, family_, quotient_) {}

std::shared_ptr<Strategy> Strategy::of(Engine& engine, const Positions& parts) {
  auto& latest = engine.memo<LatestStrategies>().by_kinds;
  std::string kinds = kinds_among(engine, parts);
  for (const auto& [its_kinds, strategy] : latest) {
    if (its_kinds == kinds && strategy->has_read(parts)) return strategy;
  }
  if (latest.size() == LatestStrategies::most_kept) latest.pop_back();
  return latest.emplace_front(std::move(kinds), std::make_shared<Strategy>(engine)).second;
}

bool Strategy::is_at_hand(Engine& engine, const Positions& parts) {
  const auto is_heap = [&](const PositionPtr& part) {
    return heaps::heaps_in(*part) || as_nim_heap(engine, *part);
  };
  return std::ranges::all_of(parts, is_heap) ||
         std::ranges::any_of(engine.memo<LatestStrategies>().by_kinds, [&](const auto& kept) {
           return kept.second->has_read(parts) && kept.first == kinds_among(engine, parts);
         });
}

// Heaps apart, as their rows grow on demand.
bool Strategy::has_read(const Positions& parts) const {
  return std::ranges::all_of(parts, [&](const PositionPtr& part) {
    return heaps::heaps_in(*part) || as_nim_heap(engine_, *part) ||
           catalogue_.find(*part) != nullptr;
  });
}

bool Strategy::within(std::uint64_t& steps_left, const std::function<void()>& work) {
  if (steps_left == 0) return false;
  effort_.allow(steps_left);
  try {
    work();
    steps_left = effort_.left();
    return true;
  } catch (const OutOfEffort&) {
    steps_left = 0;
  } catch (const TooLarge&) {
    steps_left = 0;
    has_had_more_steps_ = true;
  }
  return false;
}

std::optional<Strategy::Heap> Strategy::heap_of(const Position& part) {
  const std::optional<heaps::Heaps> heap = heaps::heaps_in(part);
  if (!heap || as_nim_heap(engine_, part)) return std::nullopt;
  const auto row = rows_.try_emplace(heap->rules->name, heap->rules, effort_, family_).first;
  return Heap{&row->second, heap->largest()};
}

bool Strategy::is_beyond_row(const Position& part) {
  const std::optional<Heap> heap = heap_of(part);
  return heap && heap->size >= heap->row->size();
}

// Brings the part into the family, or else proves a period that stands for it.
bool Strategy::read(const Position& part) {
  const std::optional<Heap> heap = heap_of(part);
  if (!heap) {
    if (const std::optional<Integer> size = as_nim_heap(engine_, part)) {
      if (*size <= largest_nim_heap) family_.nim_heap(*size);
      return *size <= largest_nim_heap;
    }
    return catalogue_.find(part) != nullptr ||
           within(reading_steps_left_, [&] { catalogue_.read(part); });
  }
  return read_heap(*heap->row, heap->size);
}

bool Strategy::read_heap(HeapRow& row, const Integer& size) {
  const heaps::Rules& rules = row.rules();
  if (size < row.size() || period(rules)) return true;
  const bool can_have_period =
      !rules.has_nim_values() && (rules.takes.empty() || rules.takes.back().count < largest_take);
  if (size > largest_small_heap && can_have_period) {
    if (size > largest_nim_heap && !std::exchange(has_had_more_steps_, true)) {
      quotient_steps_left_ += period_steps;
    }
    if (within(quotient_steps_left_, [&] { row.solve_towards(quotient_, size); })) return true;
    if (rules.can_split() && size > 4 * limits::listed_options) {
      throw TooCostly(
          fmt::format("misère play of so large a heap needs a period, and the misère "
                      "quotient of {} shows none within the limit of its effort",
                      shortened(rules.name, 60, Notation::ascii)));
    }
  }
  const bool has_few_moves = !rules.can_split() && rules.repeating.empty();
  if (size > (has_few_moves ? limits::listed_options : largest_nim_heap)) return false;
  effort_.allow(Effort::unlimited);
  while (size >= row.size()) row.add_heap();
  return true;
}

std::optional<heaps::Period> Strategy::period(const heaps::Rules& rules) const {
  const auto row = rows_.find(rules.name);
  const bool is_whole = quotient_.parts_solved() == family_.size();
  return row != rows_.end() && is_whole ? row->second.period(quotient_) : std::nullopt;
}

// One part can enlarge the quotient, and so undo the period that stood for another.
bool Strategy::read_all(const Positions& parts) {
  std::size_t size = 0;
  do {
    size = family_.size();
    const auto is_read = [&](const PositionPtr& part) { return read(*part); };
    if (!std::ranges::all_of(parts, is_read)) return false;
  } while (size != family_.size());
  return true;
}

Sum Strategy::sum_of(const Position& part) {
  if (const std::optional<Heap> heap = heap_of(part)) {
    const HeapRow& row = *heap->row;
    return row[heap->size < row.size() ? *heap->size.as_size()
                                       : period(row.rules())->first_like(heap->size)];
  }
  const std::optional<Integer> size = as_nim_heap(engine_, part);
  return size ? family_.nim_heap(*size) : *catalogue_.find(part);
}

std::optional<Tameness> Strategy::tameness(const Positions& parts) {
  Tameness total;
  Positions others;
  for (const PositionPtr& part : parts) {
    if (const std::optional<Integer> size = nim_like_size(engine_, *part)) {
      total.add({*size, *size < 2});
    } else {
      others.push_back(part);
    }
  }
  if (!read_all(others)) return std::nullopt;
  for (const PositionPtr& part : others) {
    // In a wild quotient, a wild heap can have the image of a tame one.
    if (is_beyond_row(*part) && family_.first_wild_part() < family_.size()) return std::nullopt;
    const std::optional<NimValues> values = family_.tame_values(sum_of(*part));
    if (!values) return std::nullopt;
    total.add({values->normal, values->is_fickle()});
  }
  return total;
}

bool Strategy::is_tame_throughout(const Positions& parts) {
  return tameness(parts) && family_.first_wild_part() == family_.size();
}

std::optional<Elements> Strategy::images(const Positions& parts) {
  if (!read_all(parts)) return std::nullopt;
  std::size_t needed = 0;
  for (const PositionPtr& part : parts) {
    for (const Part each : sum_of(*part)) needed = std::max<std::size_t>(needed, each + 1);
  }
  if (needed > quotient_.parts_solved() &&
      !within(quotient_steps_left_, [&] { quotient_.solve(needed); })) {
    return std::nullopt;
  }
  Elements all;
  for (const PositionPtr& part : parts) all.push_back(quotient_.image(sum_of(*part)));
  return all;
}

Spelling Strategy::spelling() const { return {engine_.guard(), monoid(), quotient_.images()}; }

std::optional<bool> Strategy::is_p_position(const Positions& parts) {
  if (const std::optional<Tameness> tame = tameness(parts)) return tame->is_p_position();
  if (!read_all(parts)) return std::nullopt;
  Sum sum;
  for (const PositionPtr& part : parts) sum += sum_of(*part);
  sum = tidied(std::move(sum));
  bool is_p = false;
  std::uint64_t steps = short_search_steps;
  if (within(steps, [&] { is_p = search_.is_p_position(sum); })) return is_p;
  // Even a quotient that falls short shortens the search.
  images(parts);
  effort_.allow(Effort::unlimited);
  return search_.is_p_position(sum);
}

}  // namespace upstar::misere
