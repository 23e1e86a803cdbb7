#include "games/heaps/chomp.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "games/heaps/explain.hpp"
#include "games/heaps/partly_solved.hpp"
#include "games/heaps/staircase.hpp"
#include "games/same_position.hpp"
#include "values/support/errors.hpp"

namespace upstar::heaps {
namespace {

// A larger bar is drawn as its form.
constexpr std::size_t most_drawn_squares = 10'000;

class ChompPosition final : public PartlySolvedPosition, public HasComponents {
 public:
  explicit ChompPosition(Staircase bar, bool is_written_as_rectangle = false)
      : bar_(std::move(bar)), is_written_as_rectangle_(is_written_as_rectangle) {}

  Moves moves(Engine& engine, Player /*player*/) const override {
    require_listable(bar_.squares() - 1);
    Moves all;
    for (std::size_t row = 0; row < bar_.rows(); ++row) {
      for (std::size_t column = row == 0 ? 1 : 0; column < bar_.length_of(row); ++column) {
        engine.guard().poll();
        all.push_back(bite(row, column));
      }
    }
    return all;
  }

  std::string form(Engine& /*engine*/, Notation /*notation*/) const override {
    if (is_written_as_rectangle_) return fmt::format("chomp({}, {})", bar_.rows(), bar_.columns());
    return "chomp(" + bar_.text() + ")";
  }

  Positions parts(Engine& /*engine*/) const override {
    if (!is_hook() || bar_.rows() == 1 || bar_.columns() == 1) return {};
    return {std::make_shared<ChompPosition>(Staircase(1, bar_.columns())),
            std::make_shared<ChompPosition>(Staircase(bar_.rows(), 1))};
  }

  void list_components(Engine& /*engine*/, ComponentSink& sink) const override {
    sink.add_named("chomp(" + bar_.text() + ")", {});
  }

  std::optional<Integer> nim_heap(Engine& /*engine*/) const override {
    if (bar_.rows() > 1 && bar_.columns() > 1) return std::nullopt;
    return std::max(bar_.rows(), bar_.columns()) - 1;
  }

  bool explain(Working& working) const override {
    if (!is_hook()) {
      explain_by_mex(working, *this);
      return true;
    }
    working.step("nim", fmt::format("Only the poisoned square's row and column are left. A bite "
                                    "shortens one of them, so they are Nim heaps of {} and {}.",
                                    bar_.columns() - 1, bar_.rows() - 1));
    explain_by_nim_sum(
        working, *this,
        {.labels = {"row", "column"}, .values = {bar_.columns() - 1, bar_.rows() - 1}});
    return true;
  }

  std::vector<Figure> figures(Engine& /*engine*/, Notation /*notation*/) const override {
    if (bar_.columns() > most_drawn_squares / bar_.rows()) return {};
    GridFigure grid;
    for (const std::size_t length : bar_.row_lengths()) {
      grid.rows.emplace_back(length).resize(bar_.columns(), {' '});
    }
    grid.rows.front().front() = {.symbol = 'X', .mark = GridFigure::Mark::poison};
    return {grid};
  }

 private:
  std::string identity_key(Engine& /*engine*/) const override {
    std::string key = is_written_as_rectangle_ ? "%chomp rectangle" : "%chomp";
    for (const auto [rows, length] : bar_.corners()) key += fmt::format(" {} {}", rows, length);
    return key;
  }

  bool is_hook() const { return bar_.length_of(1) <= 1; }
  bool is_rectangle() const { return bar_.corners().size() == 1; }

  std::optional<Value> find_value(Engine& engine) const override {
    if (is_hook()) return engine.store().nimber((bar_.columns() - 1) ^ (bar_.rows() - 1));
    if (is_zero_by_theory().value_or(false)) return Value{};
    require_chomp_table(bar_.least_followers());
    engine.guard().require_memory(bar_.rows(), sizeof(Bar) + sizeof(std::size_t));
    return engine.store().nimber(engine.memo<ChompTable>().nim_value(bar_.row_lengths()));
  }

  // A rectangle holds (rows + columns choose rows) bars.
  std::optional<std::size_t> search_bits(Engine& /*engine*/) const override {
    const auto [least, most] = std::minmax({bar_.rows(), bar_.columns()});
    constexpr std::size_t beyond_reach = 1000;
    const auto capped = [&](std::size_t side) { return std::min(side, beyond_reach); };
    const auto bits = static_cast<std::size_t>(std::bit_width(most));
    return is_hook() ? 0 : std::min(capped(least) + capped(most), capped(least) * bits);
  }

  std::optional<bool> is_zero_by_theory() const override {
    if (is_hook()) return bar_.columns() == bar_.rows();
    if (bar_.rows() == 2) return bar_.columns() == bar_.length_of(1) + 1;
    if (bar_.columns() == 2) return bar_.rows() == bar_.height_of(1) + 1;
    // A winning reply to eating the far corner could have been played at once.
    if (is_rectangle()) return false;
    return std::nullopt;
  }

  std::optional<Moves> moves_to_zero_by_theory() const override {
    const std::size_t rows = bar_.rows();
    const std::size_t columns = bar_.columns();
    if (is_zero_by_theory().value_or(false)) return Moves{};
    if (is_hook()) return Moves{columns > rows ? bite(0, rows) : bite(columns, 0)};
    if (rows == 2)
      return Moves{is_rectangle() ? bite(1, columns - 1) : bite(0, bar_.length_of(1) + 1)};
    if (columns == 2) {
      return Moves{is_rectangle() ? bite(rows - 1, 1) : bite(bar_.height_of(1) + 1, 0)};
    }
    // Any other bite of a square leaves a rectangle, or leaves this bite to the opponent.
    if (is_rectangle() && rows == columns) return Moves{bite(1, 1)};
    return std::nullopt;
  }

  Move bite(std::size_t row, std::size_t column) const {
    return {fmt::format("bite at row {}, column {}", row + 1, column + 1),
            std::make_shared<ChompPosition>(bar_.bitten_at(row, column))};
  }

  Staircase bar_;
  bool is_written_as_rectangle_;
};

[[noreturn]] void reject_empty_bar() {
  throw Error("a Chomp bar needs at least its poisoned square");
}

}  // namespace

PositionPtr chomp_position(std::size_t rows, std::size_t columns) {
  if (rows == 0 || columns == 0) reject_empty_bar();
  return std::make_shared<ChompPosition>(Staircase(rows, columns), true);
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
  return std::make_shared<ChompPosition>(Staircase(rows));
}

}  // namespace upstar::heaps
