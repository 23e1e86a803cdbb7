#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

#include "web/engine/play/surface.hpp"

// Heaps that can split lie in rows, where a move leaves a gap. Any others stand as stacks of coins.
namespace upstar::web {
namespace {

using Sizes = std::vector<std::size_t>;

constexpr std::size_t largest_clicked_heap = 60;
constexpr std::size_t most_clicked_heaps = 40;

// A strip of empty squares counts as a heap.
std::optional<Sizes> sizes_in(const std::vector<Figure>& figures) {
  Sizes sizes;
  for (const Figure& figure : figures) {
    if (const auto* heaps = std::get_if<HeapsFigure>(&figure)) {
      for (const Integer& heap : heaps->heaps) {
        if (heap > largest_clicked_heap) return std::nullopt;
        sizes.push_back(*heap.as_size());
      }
      continue;
    }
    const auto* grid = std::get_if<GridFigure>(&figure);
    if (grid == nullptr || grid->rows.size() != 1) return std::nullopt;
    const auto is_empty = [](const GridFigure::Cell& cell) { return cell.symbol == '.'; };
    if (!std::ranges::all_of(grid->rows.front(), is_empty)) return std::nullopt;
    sizes.push_back(grid->rows.front().size());
  }
  return sizes;
}

Sizes sizes_of(Engine& engine, const Position& part) {
  return sizes_in(figures_of_part(engine, part)).value_or(Sizes{});
}

// What a move leaves of one heap.
struct Remains {
  std::size_t heap = 0;
  std::size_t smaller = 0;
  std::size_t larger = 0;

  auto operator<=>(const Remains&) const = default;
};

// For each heap that changed.
std::vector<Remains> remains_of(const Sizes& before, const Sizes& after) {
  std::vector<Remains> all;
  const bool is_split = after.size() == before.size() + 1;
  if (!is_split && after.size() != before.size()) return all;
  for (std::size_t heap = 0; heap < before.size(); ++heap) {
    if (after[heap] == before[heap]) continue;
    if (is_split) return {{heap, after[heap], after[heap + 1]}};
    all.push_back({heap, 0, after[heap]});
  }
  return all;
}

// What a click on one counter would leave, if it took those within reach on either side too.
Remains remains_of_click(std::size_t heap, std::size_t size, std::size_t counter,
                         std::size_t reach) {
  const std::size_t before = counter - std::min(counter, reach);
  const std::size_t after = size - std::min(size, counter + reach + 1);
  return {heap, std::min(before, after), std::max(before, after)};
}

class HeapSurface final : public Surface {
 public:
  HeapSurface(Sizes sizes, const std::set<Remains>& moves, bool has_squares)
      : sizes_(std::move(sizes)) {
    for (const auto& [heap, smaller, larger] : moves) {
      is_in_rows_ = is_in_rows_ || smaller > 0;
      takes_runs_ = takes_runs_ || sizes_[heap] - smaller - larger > 1;
      has_seams_ = has_seams_ || sizes_[heap] == smaller + larger;
    }
    is_in_rows_ = is_in_rows_ || has_squares;
    if (is_in_rows_) reach_ = reach_in(moves);
    lay_out(has_squares   ? Spot::Kind::square
            : is_in_rows_ ? Spot::Kind::counter
                          : Spot::Kind::coin);
    label();
  }

  std::vector<Gestures> gestures(Engine& engine, Player /*player*/,
                                 const Moves& moves) const override {
    std::vector<Gestures> all;
    for (const Move& move : moves) {
      Gestures& own = all.emplace_back();
      for (const Remains& remains : remains_of(sizes_, sizes_of(engine, *move.result))) {
        add_gestures(remains, own);
      }
    }
    return all;
  }

  std::unique_ptr<Surface> after(Engine& engine, Player player, const Position& result,
                                 const Gesture& gesture) const override {
    auto next = std::make_unique<HeapSurface>(*this);
    next->sizes_ = sizes_of(engine, result);
    for (Spot& spot : next->own_spots()) spot.is_fresh = false;
    for (const auto& [heap, smaller, larger] : remains_of(sizes_, next->sizes_)) {
      const std::size_t first = starts_[heap];
      const std::size_t gap = is_in_rows_ ? gesture.start : first + larger;
      const std::size_t last = gap + sizes_[heap] - smaller - larger;
      for (std::size_t counter = gap; counter < last; ++counter) next->take(counter, player);
      if (gap == last) next->open_seam(gap);
      const bool is_larger_first = gap - first != smaller;
      next->starts_[heap] = is_larger_first ? first : last;
      if (smaller > 0) {
        next->starts_.insert(next->starts_.begin() + static_cast<std::ptrdiff_t>(heap),
                             is_larger_first ? last : first);
      }
    }
    if (reach_ > 0) {
      Spot& chosen = next->own_spots()[gesture.clicks.front()];
      chosen.look = Spot::Look::played;
      chosen.text = "×";
    }
    next->label();
    return next;
  }

 private:
  static constexpr double row_pitch = 1.6;
  static constexpr double stack_pitch = 1.5;
  static constexpr double coin_pitch = 0.5;
  static constexpr double seam_room = 0.45;

  // Positive if every move is to choose one counter, which takes its neighbours with it.
  std::size_t reach_in(const std::set<Remains>& moves) const {
    for (const std::size_t reach : {2U, 1U}) {
      std::set<Remains> by_clicks;
      for (std::size_t heap = 0; heap < sizes_.size(); ++heap) {
        for (std::size_t counter = 0; counter < sizes_[heap]; ++counter) {
          by_clicks.insert(remains_of_click(heap, sizes_[heap], counter, reach));
        }
      }
      if (by_clicks == moves) return reach;
    }
    return 0;
  }

  void lay_out(Spot::Kind kind) {
    for (std::size_t heap = 0; heap < sizes_.size(); ++heap) {
      starts_.push_back(spots().size());
      const auto line = static_cast<double>(heap);
      for (std::size_t counter = 0; counter < sizes_[heap]; ++counter) {
        const auto along = static_cast<double>(counter);
        own_spots().push_back(
            {.kind = kind,
             .at = is_in_rows_ ? pictures::Point{along, line * row_pitch}
                               : pictures::Point{line * stack_pitch, -along * coin_pitch}});
      }
    }
    counters_ = spots().size();
  }

  // The seam before counter k is spot counters_ + k.
  void label() {
    std::vector<Spot>& all = own_spots();
    all.resize(counters_);
    if (has_seams_) all.resize(2 * counters_, {.kind = Spot::Kind::seam, .look = Spot::Look::gone});
    for (std::size_t heap = 0; heap < sizes_.size(); ++heap) {
      const std::size_t first = starts_[heap];
      for (std::size_t counter = 0; counter < sizes_[heap]; ++counter) {
        Spot& spot = all[first + counter];
        spot.name = spot.kind == Spot::Kind::square
                        ? fmt::format("strip {}, square {}", heap + 1, counter + 1)
                        : fmt::format("heap {}, counter {}", heap + 1, counter + 1);
        if (!has_seams_ || counter == 0) continue;
        all[counters_ + first + counter] = {
            .kind = Spot::Kind::seam,
            .at = spot.at + pictures::Point{-0.5, -0.5},
            .name = fmt::format("heap {}, after counter {}", heap + 1, counter),
            .end = spot.at + pictures::Point{-0.5, 0.5}};
      }
      if (is_in_rows_ && sizes_[heap] == 0) continue;
      const pictures::Point under =
          is_in_rows_
              ? 0.5 * (all[first].at + all[first + sizes_[heap] - 1].at) + pictures::Point{0, 0.75}
              : pictures::Point{static_cast<double>(heap) * stack_pitch, 0.6};
      all.push_back(
          {.kind = Spot::Kind::caption, .at = under, .text = std::to_string(sizes_[heap])});
    }
  }

  void take(std::size_t counter, Player player) {
    Spot& spot = own_spots()[counter];
    spot.look = Spot::Look::gone;
    spot.ink = ink_of(player);
    spot.is_fresh = true;
    spot.name.clear();
  }

  // Moves the rest of the row along, where a split has taken nothing.
  void open_seam(std::size_t first) {
    std::vector<Spot>& all = own_spots();
    all[first - 1].is_fresh = all[first].is_fresh = true;
    for (std::size_t index = first; index < counters_ && all[index].at.y == all[first].at.y;
         ++index) {
      all[index].at.x += seam_room;
    }
  }

  void add_gestures(const Remains& remains, Gestures& all) const {
    const auto [heap, smaller, larger] = remains;
    const std::size_t first = starts_[heap];
    if (!is_in_rows_) {
      if (smaller == 0) all.push_back({.clicks = {first + larger}});
      return;
    }
    if (reach_ > 0) {
      for (std::size_t counter = 0; counter < sizes_[heap]; ++counter) {
        if (remains_of_click(heap, sizes_[heap], counter, reach_) != remains) continue;
        const bool is_mirrored = !all.empty();
        all.push_back(
            {{first + counter}, is_mirrored, first + counter - std::min(counter, reach_)});
      }
      return;
    }
    const std::size_t taken = sizes_[heap] - smaller - larger;
    for (const std::size_t gap : std::set{first + smaller, first + larger}) {
      if (taken == 0) {
        if (has_seams_) all.push_back({.clicks = {counters_ + gap}, .start = gap});
      } else if (taken == 1) {
        all.push_back({.clicks = Clicks(takes_runs_ ? 2 : 1, gap), .start = gap});
      } else {
        all.push_back({.clicks = {gap, gap + taken - 1}, .start = gap});
        all.push_back({.clicks = {gap + taken - 1, gap}, .start = gap});
      }
    }
  }

  Sizes sizes_;
  Sizes starts_;  // the first spot of each heap
  std::size_t counters_ = 0;
  std::size_t reach_ = 0;
  bool is_in_rows_ = false;
  bool takes_runs_ = false;  // of several counters, so a move needs both its ends clicked
  bool has_seams_ = false;   // a move may split a heap and take nothing
};

}  // namespace

std::unique_ptr<Surface> heap_surface(Engine& engine, const Position& part,
                                      const std::vector<Figure>& figures) {
  std::optional<Sizes> sizes = sizes_in(figures);
  if (!sizes || sizes->empty() || sizes->size() > most_clicked_heaps) return nullptr;
  const bool has_squares = std::holds_alternative<GridFigure>(figures.front());
  std::set<Remains> moves;
  for (const Player player : players) {
    for (const PositionPtr& option : part.options(engine, player)) {
      const std::vector<Remains> changes = remains_of(*sizes, sizes_of(engine, *option));
      if (changes.empty()) return nullptr;  // a board of one row, which is filled in or cut up
      moves.insert(changes.begin(), changes.end());
    }
  }
  if (has_squares && moves.empty()) return nullptr;
  return std::make_unique<HeapSurface>(*std::move(sizes), moves, has_squares);
}

}  // namespace upstar::web
