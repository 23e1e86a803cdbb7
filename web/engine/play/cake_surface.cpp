#include <fmt/format.h>

#include <algorithm>

#include "games/compose.hpp"
#include "web/engine/play/surface.hpp"

// A rectangle that a move cuts into pieces. The click is on the line that cuts off one of them.
namespace upstar::web {
namespace {

constexpr std::size_t most_cake_squares = 1024;

class CakeSurface final : public Surface {
 public:
  CakeSurface(std::size_t rows, std::size_t columns) : rows_(rows), columns_(columns) {
    const auto at = [](std::size_t x, std::size_t y, double shift) {
      return pictures::Point{static_cast<double>(x) + shift, static_cast<double>(y) + shift};
    };
    for (std::size_t column = 1; column < columns; ++column) {
      own_spots().push_back({.kind = Spot::Kind::seam,
                             .at = at(column, 0, -0.5),
                             .name = fmt::format("the line after column {}", column),
                             .end = at(column, rows, -0.5)});
    }
    for (std::size_t row = 1; row < rows; ++row) {
      own_spots().push_back({.kind = Spot::Kind::seam,
                             .at = at(0, row, -0.5),
                             .name = fmt::format("the line after row {}", row),
                             .end = at(columns, row, -0.5)});
    }
    for (std::size_t square = 0; square < rows * columns; ++square) {
      own_spots().push_back({.at = at(square % columns, square / columns, 0)});
    }
  }

  std::vector<Gestures> gestures(Engine& engine, Player /*player*/,
                                 const Moves& moves) const override {
    std::vector<Gestures> all;
    for (const Move& move : moves) {
      Gestures& own = all.emplace_back();
      const Positions pieces = parts_on_table(engine, move.result);
      const std::vector<Figure> figures = figures_of_part(engine, *pieces.front());
      const auto* piece = sole_figure<GridFigure>(figures);
      if (piece == nullptr) continue;
      const bool is_between_rows = piece->rows.size() < rows_;
      const std::size_t seams_before = is_between_rows ? columns_ - 1 : 0;
      const std::size_t near = is_between_rows ? piece->rows.size() : piece->rows.front().size();
      const std::size_t far = (is_between_rows ? rows_ : columns_) - near;
      own.push_back({{seams_before + near - 1}});
      if (far != near) own.push_back({{seams_before + far - 1}, pieces.size() == 2});
    }
    return all;
  }

  std::unique_ptr<Surface> after(Engine& /*engine*/, Player /*player*/, const Position& /*result*/,
                                 const Gesture& /*gesture*/) const override {
    return nullptr;
  }

 private:
  std::size_t rows_;
  std::size_t columns_;
};

}  // namespace

std::unique_ptr<Surface> cake_surface(Engine& engine, const Position& part,
                                      const std::vector<Figure>& figures) {
  const auto* grid = sole_figure<GridFigure>(figures);
  if (grid == nullptr || grid->rows.empty()) return nullptr;
  const std::size_t rows = grid->rows.size();
  const std::size_t columns = grid->rows.front().size();
  if (rows * columns > most_cake_squares) return nullptr;
  for (const auto& row : grid->rows) {
    if (std::ranges::any_of(row, [](const auto& cell) { return cell.symbol != '.'; }))
      return nullptr;
  }
  const auto is_cut_up = [](const PositionPtr& option) {
    const Shape shape = unsigned_shape_of(*option);
    return shape == Shape::sum || shape == Shape::multiple;
  };
  for (const Player player : players) {
    const Positions options = part.options(engine, player);
    if (options.empty()) continue;
    if (!std::ranges::all_of(options, is_cut_up)) break;
    return std::make_unique<CakeSurface>(rows, columns);
  }
  return nullptr;
}

}  // namespace upstar::web
