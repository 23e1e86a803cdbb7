#include <algorithm>
#include <map>
#include <utility>

#include "games/grid/board.hpp"
#include "web/engine/play/surface.hpp"

// Boards of squares. The clicks of a move are the squares that its action names, or else those that
// it changes.
namespace upstar::web {
namespace {

using Cell = GridFigure::Cell;
using Mark = GridFigure::Mark;
using Cells = std::vector<Cell>;

constexpr std::size_t most_clicked_squares = 1024;
constexpr Cell off_board{' '};

bool is_piece(const Cell& cell) { return cell.ink != Ink::plain; }

Spot::Look look_of(const Cell& cell) {
  if (cell.mark == Mark::reserved) return Spot::Look::reserved;
  if (cell.mark == Mark::poison) return Spot::Look::poison;
  if (cell.symbol == ' ') return Spot::Look::gone;
  if (cell.symbol == '#') return Spot::Look::blocked;
  return cell.symbol == '.' ? Spot::Look::plain : Spot::Look::piece;
}

std::size_t columns_of(const GridFigure& grid) {
  return grid.rows.empty() ? 0 : grid.rows.front().size();
}

GridFigure grid_of(Engine& engine, const Position& part) {
  const std::vector<Figure> figures = figures_of_part(engine, part);
  const auto* grid = sole_figure<GridFigure>(figures);
  return grid == nullptr ? GridFigure{} : *grid;
}

class GridSurface final : public Surface {
 public:
  explicit GridSurface(const GridFigure& grid)
      : rows_(grid.rows.size()), columns_(columns_of(grid)) {
    for (const auto& row : grid.rows) cells_.insert(cells_.end(), row.begin(), row.end());
    const auto pieces = static_cast<std::size_t>(std::ranges::count_if(cells_, is_piece));
    is_row_of_pieces_ = rows_ == 1 && pieces == cells_.size();
    keeps_bottom_ = pieces > 0;
    for (std::size_t square = 0; square < cells_.size(); ++square) {
      const std::size_t row = square / columns_;
      own_spots().push_back(
          {.at = {static_cast<double>(square % columns_), static_cast<double>(row)}});
      show(square, 0);
    }
  }

  std::vector<Gestures> gestures(Engine& engine, Player player, const Moves& moves) const override {
    std::vector<Gestures> all;
    std::map<std::string, std::size_t> rows_seen;
    for (const Move& move : moves) {
      engine.guard().poll();
      Clicks named = squares_named_in(move.action);
      if (named.size() > 1) {
        // The piece is clicked first, though the action may name its target first.
        const auto is_own = [&](std::size_t square) {
          return belongs_to(player, cells_[square].ink);
        };
        if (!is_own(named[0]) && is_own(named[1])) std::swap(named[0], named[1]);
        all.push_back({{std::move(named)}});
        continue;
      }
      const GridFigure grid = grid_of(engine, *move.result);
      if (is_row_of_pieces_ && columns_of(grid) < standing().size()) {
        all.push_back(topplings(player, grid, rows_seen));
      } else {
        all.push_back(by_change(player, framed(grid, 0), named));
      }
    }
    return all;
  }

  std::unique_ptr<Surface> after(Engine& engine, Player player, const Position& result,
                                 const Gesture& gesture) const override {
    auto next = std::make_unique<GridSurface>(*this);
    next->cells_ = framed(grid_of(engine, result), gesture.start);
    const bool is_placing = std::ranges::none_of(gesture.clicks, [&](std::size_t square) {
      return spots()[square].look == Spot::Look::piece;
    });
    for (std::size_t square = 0; square < cells_.size(); ++square) {
      Spot& spot = next->own_spots()[square];
      spot.is_fresh = cells_[square].symbol != next->cells_[square].symbol;
      if (spot.look != Spot::Look::played) next->show(square, gesture.start);
      if (is_placing && next->cells_[square].symbol == '#' &&
          std::ranges::count(gesture.clicks, square) > 0) {
        spot.look = Spot::Look::played;
        spot.ink = ink_of(player);
        spot.span = span_of(square, gesture.clicks);
      }
    }
    return next;
  }

 private:
  void show(std::size_t square, std::size_t first_column) {
    const Cell& cell = cells_[square];
    Spot& spot = own_spots()[square];
    spot = {.at = spot.at, .look = look_of(cell), .ink = cell.ink, .is_fresh = spot.is_fresh};
    if (spot.look == Spot::Look::gone) return;
    spot.name = boards::name_of({square / columns_, square % columns_ - first_column});
    if (spot.look == Spot::Look::piece) spot.text = cell.symbol;
    if (cell.mark == Mark::long_across) spot.span = Spot::Span::across;
    if (cell.mark == Mark::long_down) spot.span = Spot::Span::down;
    if (cell.mark == Mark::covered) spot.span = Spot::Span::covered;
  }

  Spot::Span span_of(std::size_t square, const Clicks& clicks) const {
    if (clicks.size() != 2) return Spot::Span::none;
    const auto [low, high] = std::minmax(clicks[0], clicks[1]);
    if (square == high) return Spot::Span::covered;
    return high - low == columns_ ? Spot::Span::down : Spot::Span::across;
  }

  // A board may shrink. A piece then keeps its distance from the bottom, and a bite from the top.
  Cells framed(const GridFigure& grid, std::size_t first_column) const {
    Cells cells(cells_.size(), keeps_bottom_ && !is_row_of_pieces_ ? Cell{} : off_board);
    if (grid.rows.size() > rows_ || first_column + columns_of(grid) > columns_) return cells;
    std::size_t row = keeps_bottom_ ? rows_ - grid.rows.size() : 0;
    for (const Cells& line : grid.rows) {
      std::ranges::copy(line, cells.data() + row++ * columns_ + first_column);
    }
    return cells;
  }

  Clicks squares_named_in(std::string_view action) const {
    std::map<std::size_t, std::size_t> by_place;
    for (std::size_t square = 0; square < cells_.size(); ++square) {
      const std::string& name = spots()[square].name;
      for (std::size_t from = 0; !name.empty();) {
        const std::size_t found = find_name(action.substr(from), name);
        if (found == std::string_view::npos) break;
        by_place[from + found] = square;
        from += found + name.size();
      }
    }
    Clicks named;
    for (const auto& [place, square] : by_place) named.push_back(square);
    return named;
  }

  Gestures by_change(Player player, const Cells& next, const Clicks& named) const {
    Clicks left;
    Clicks reached;
    Clicks filled;
    for (std::size_t square = 0; square < cells_.size(); ++square) {
      const Cell& before = cells_[square];
      const Cell& after = next[square];
      if (before.symbol == after.symbol) continue;
      if (belongs_to(player, before.ink) && after.symbol == '.') left.push_back(square);
      if (belongs_to(player, after.ink)) reached.push_back(square);
      if (after.symbol == '#') filled.push_back(square);
    }
    if (left.size() == 1 && reached.empty()) return {{left}};
    if (left.size() == 1 && reached.size() == 1) {
      Gestures all = {{{left[0], reached[0]}}};
      // Either half of a long piece will do.
      const std::size_t middle = (left[0] + reached[0]) / 2;
      if (spots()[left[0]].span != Spot::Span::none) all.push_back({{middle, reached[0]}});
      return all;
    }
    if (!named.empty()) return {{named}};
    if (filled.size() == 2) return {{filled}, {{filled[1], filled[0]}}};
    if (filled.size() == 1) return {{filled}};
    return reached.size() == 1 ? Gestures{{reached}} : Gestures{};
  }

  Clicks standing() const {
    Clicks squares;
    for (std::size_t square = 0; square < cells_.size(); ++square) {
      if (is_piece(cells_[square])) squares.push_back(square);
    }
    return squares;
  }

  // A row has lost one end, up to a piece of the player's. If either end would leave this row, the
  // moves that do so are listed from the left.
  Gestures topplings(Player player, const GridFigure& grid,
                     std::map<std::string, std::size_t>& rows_seen) const {
    const Clicks row = standing();
    const std::size_t kept = columns_of(grid);
    std::string rest;
    for (std::size_t index = 0; index < kept; ++index) rest += grid.rows.front()[index].symbol;
    Gestures all;
    const auto offer = [&](std::size_t pushed, std::size_t start) {
      std::string there;
      for (std::size_t index = 0; index < kept; ++index) there += cells_[start + index].symbol;
      if (there == rest && belongs_to(player, cells_[pushed].ink)) {
        all.push_back({.clicks = {pushed}, .start = start});
      }
    };
    offer(row.back() - kept, row.back() - kept + 1);
    offer(row.front() + kept, row.front());
    if (all.size() == 2 && all[1].clicks < all[0].clicks) std::swap(all[0], all[1]);
    const std::size_t earlier = rows_seen[rest]++;
    return earlier < all.size() ? Gestures{all[earlier]} : Gestures{};
  }

  std::size_t rows_;
  std::size_t columns_;
  Cells cells_;
  bool is_row_of_pieces_ = false;
  bool keeps_bottom_ = false;
};

}  // namespace

std::unique_ptr<Surface> grid_surface(Engine& /*engine*/, const Position& /*part*/,
                                      const std::vector<Figure>& figures) {
  const auto* grid = sole_figure<GridFigure>(figures);
  if (grid == nullptr || columns_of(*grid) == 0) return nullptr;
  if (grid->rows.size() * columns_of(*grid) > most_clicked_squares) return nullptr;
  return std::make_unique<GridSurface>(*grid);
}

}  // namespace upstar::web
