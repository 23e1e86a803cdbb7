#include "games/heaps/chomp.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "games/heaps/explain.hpp"
#include "games/heaps/partly_solved.hpp"
#include "games/heaps/wording.hpp"
#include "values/support/errors.hpp"

namespace upstar::heaps {
namespace {

// A larger bar is drawn as its form.
constexpr std::size_t most_drawn_squares = 10'000;

class ChompPosition final : public PartlySolvedPosition {
 public:
  explicit ChompPosition(Bar bar, bool is_written_as_rectangle = false)
      : bar_(std::move(bar)), is_written_as_rectangle_(is_written_as_rectangle) {}

  Moves moves(Engine& engine, Player /*player*/) const override {
    Integer count = -1;
    for (const std::size_t length : bar_) count += length;
    require_listable(count);
    Moves all;
    for (std::size_t row = 0; row < bar_.size(); ++row) {
      for (std::size_t column = row == 0 ? 1 : 0; column < bar_[row]; ++column) {
        engine.guard().poll();
        all.push_back(bite(row, column));
      }
    }
    return all;
  }

  std::string form(Engine& /*engine*/, Notation /*notation*/) const override {
    if (is_written_as_rectangle_) return fmt::format("chomp({}, {})", bar_.size(), bar_.front());
    return fmt::format("chomp([{}])",
                       comma_separated(std::vector<Integer>(bar_.begin(), bar_.end())));
  }

  Positions parts(Engine& /*engine*/) const override {
    if (!is_hook() || bar_.size() == 1 || bar_.front() == 1) return {};
    return {std::make_shared<ChompPosition>(Bar{bar_.front()}),
            std::make_shared<ChompPosition>(Bar(bar_.size(), 1))};
  }

  std::optional<Integer> nim_heap(Engine& /*engine*/) const override {
    if (bar_.size() > 1 && bar_.front() > 1) return std::nullopt;
    return std::max(bar_.size(), bar_.front()) - 1;
  }

  bool explain(Working& working) const override {
    if (!is_hook()) {
      explain_by_mex(working, *this);
      return true;
    }
    working.step("nim", fmt::format("Only the poisoned square's row and column are left. A bite "
                                    "shortens one of them, so they are Nim heaps of {} and {}.",
                                    bar_.front() - 1, bar_.size() - 1));
    explain_by_nim_sum(working, *this, {"row", "column"}, {bar_.front() - 1, bar_.size() - 1});
    return true;
  }

  std::vector<Figure> figures(Engine& /*engine*/, Notation /*notation*/) const override {
    if (bar_.front() > most_drawn_squares / bar_.size()) return {};
    GridFigure grid;
    for (const std::size_t length : bar_) {
      grid.rows.emplace_back(length).resize(bar_.front(), {' '});
    }
    grid.rows.front().front() = {'#'};
    return {grid};
  }

 private:
  bool is_hook() const { return bar_.size() == 1 || bar_[1] == 1; }
  bool is_rectangle() const { return bar_.front() == bar_.back(); }

  std::optional<Value> find_value(Engine& engine) const override {
    if (is_hook()) return engine.store().nimber((bar_.front() - 1) ^ (bar_.size() - 1));
    if (is_zero_by_theory().value_or(false)) return Value{};
    return engine.store().nimber(engine.memo<ChompTable>().nim_value(bar_));
  }

  // A rectangle holds (rows + columns choose rows) bars.
  std::optional<std::size_t> search_bits(Engine& /*engine*/) const override {
    const auto [least, most] = std::minmax({bar_.size(), bar_.front()});
    return is_hook() ? 0 : std::min<std::size_t>(least + most, least * std::bit_width(most));
  }

  std::optional<bool> is_zero_by_theory() const override {
    if (is_hook()) return bar_.front() == bar_.size();
    if (bar_.size() == 2) return bar_[0] == bar_[1] + 1;
    if (bar_.front() == 2) return bar_.back() == 1 && bar_[bar_.size() - 2] == 2;
    // A winning reply to eating the far corner could have been played at once.
    if (is_rectangle()) return false;
    return std::nullopt;
  }

  std::optional<Moves> moves_to_zero_by_theory() const override {
    const std::size_t rows = bar_.size();
    const std::size_t columns = bar_.front();
    if (is_zero_by_theory().value_or(false)) return Moves{};
    if (is_hook()) return Moves{columns > rows ? bite(0, rows) : bite(columns, 0)};
    if (rows == 2) return Moves{is_rectangle() ? bite(1, columns - 1) : bite(0, bar_[1] + 1)};
    if (columns == 2) {
      return Moves{is_rectangle() ? bite(rows - 1, 1) : bite(std::ranges::count(bar_, 2) + 1, 0)};
    }
    // Any other bite of a square leaves a rectangle, or leaves this bite to the opponent.
    if (is_rectangle() && rows == columns) return Moves{bite(1, 1)};
    return std::nullopt;
  }

  Move bite(std::size_t row, std::size_t column) const {
    Bar rest = bar_;
    for (std::size_t lower = row; lower < rest.size(); ++lower) {
      rest[lower] = std::min(rest[lower], column);
    }
    return {fmt::format("bite at row {}, column {}", row + 1, column + 1),
            chomp_position(std::move(rest))};
  }

  Bar bar_;
  bool is_written_as_rectangle_;
};

[[noreturn]] void reject_empty_bar() {
  throw Error("a Chomp bar needs at least its poisoned square");
}

}  // namespace

PositionPtr chomp_position(Guard& guard, std::size_t rows, std::size_t columns) {
  if (rows == 0 || columns == 0) reject_empty_bar();
  guard.require_memory(rows, sizeof(std::size_t));
  return std::make_shared<ChompPosition>(Bar(rows, columns), true);
}

PositionPtr chomp_position(Bar rows) {
  const auto longer = std::ranges::is_sorted_until(rows, std::greater());
  if (longer != rows.end()) {
    throw Error(
        fmt::format("row {} of the Chomp bar has {} squares, more than the {} before it; "
                    "list the rows from the longest",
                    longer - rows.begin() + 1, *longer, *(longer - 1)));
  }
  std::erase(rows, 0);
  if (rows.empty()) reject_empty_bar();
  return std::make_shared<ChompPosition>(std::move(rows));
}

}  // namespace upstar::heaps
