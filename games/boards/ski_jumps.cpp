#include <fmt/format.h>

#include <utility>
#include <vector>

#include "games/boards/rulesets.hpp"
#include "games/boards/skiers.hpp"
#include "games/grid/board.hpp"
#include "games/search/ruleset_position.hpp"

namespace upstar::boards {
namespace {

// Left's skiers slide east and Right's west. A jumper may also jump an opposing skier just below,
// who is a slipper from then on.
struct SkiJumps : BoardRules<SkiJumps> {
  using State = Board;

  static constexpr search::Hooks hooks{Hook::split, Hook::normal_form, Hook::shortcut};
  static constexpr std::string_view name = "ski_jumps";
  static constexpr PerPlayer<std::string_view> pieces{"Ll", "Rr"};
  static Board board(const Board& slope) { return slope; }

  static char jumper(Player player) { return pieces[player][0]; }
  static char slipper(Player player) { return pieces[player][1]; }
  static bool is_skier(char cell, Player player) {
    return cell == jumper(player) || cell == slipper(player);
  }

  static void moves(const Board& slope, Player player, auto visit) {
    for (std::size_t index = 0; index < slope.cells.size(); ++index) {
      if (!is_skier(slope.cells[index], player)) continue;
      const Place from{index / slope.columns, index % slope.columns};
      slide(slope, player, from, visit);
      jump(slope, player, from, visit);
    }
  }

  static void slide(Board slope, Player player, Place from, auto visit) {
    const char skier = std::exchange(slope[from], '.');
    const int step = player == Player::left ? 1 : -1;
    // Off the west edge, the column wraps round to a huge number.
    for (Place to{from.row, from.column + step}; to.column < slope.columns; to.column += step) {
      if (slope[to] != '.') return;
      slope[to] = skier;
      visit(slope, [&] {
        return fmt::format("slide from {} to column {}", name_of(from), to.column + 1);
      });
      slope[to] = '.';
    }
    visit(slope, [&] { return fmt::format("slide from {} off the edge", name_of(from)); });
  }

  static void jump(const Board& slope, Player player, Place from, auto visit) {
    const Place over{from.row + 1, from.column};
    const Place to{from.row + 2, from.column};
    if (slope[from] != jumper(player) || to.row >= slope.rows) return;
    if (!is_skier(slope[over], opponent(player)) || slope[to] != '.') return;
    Board next = slope;
    std::swap(next[from], next[to]);
    next[over] = slipper(opponent(player));
    visit(next, [&] { return fmt::format("jump from {} to row {}", name_of(from), to.row + 1); });
  }

  // Into bands of rows that no jump can leave.
  static void split(const Board& slope, auto visit) {
    // For each row, the kinds of skier that are there or might land there.
    std::vector<std::string> kinds(slope.rows);
    for (std::size_t index = 0; index < slope.cells.size(); ++index) {
      if (slope.cells[index] != '.') kinds[index / slope.columns] += slope.cells[index];
    }
    for (std::size_t row = 0, top = 0, bottom = 0; row < slope.rows; ++row) {
      for (const Player player : players) {
        if (row + 2 < slope.rows && kinds[row].find(jumper(player)) != std::string::npos &&
            kinds[row + 1].find_first_of(pieces[opponent(player)]) != std::string::npos) {
          kinds[row + 2] += jumper(player);
          bottom = row + 2;
        }
      }
      if (row < bottom) continue;
      const std::size_t rows = row + 1 - top;
      if (rows > 1 || !kinds[row].empty()) {
        visit(Board{rows, slope.columns,
                    slope.cells.substr(top * slope.columns, rows * slope.columns)});
      }
      top = row + 1;
    }
  }

  static search::Signed<Board> normal_form(const Board& slope) {
    constexpr std::string_view cells = ".LlRr";
    constexpr std::string_view swapped = ".RrLl";
    Board negative = slope;
    for (std::size_t row = 0; row < slope.rows; ++row) {
      for (std::size_t column = 0; column < slope.columns; ++column) {
        const char cell = slope[{row, column}];
        negative[{row, slope.columns - 1 - column}] =
            cell == '.' ? cell : swapped[cells.find(cell)];
      }
    }
    if (negative.cells < slope.cells) return {negative, true};
    return {slope};
  }

  // Where only one player has skiers, each does best to go one square at a time.
  static std::optional<Value> shortcut(const Board& slope, auto& solver) {
    PerPlayer<std::int64_t> steps;
    for (std::size_t index = 0; index < slope.cells.size(); ++index) {
      const auto column = static_cast<std::int64_t>(index % slope.columns);
      const auto columns = static_cast<std::int64_t>(slope.columns);
      if (is_skier(slope.cells[index], Player::left)) steps.left += columns - column;
      if (is_skier(slope.cells[index], Player::right)) steps.right += column + 1;
    }
    if (steps.left > 0 && steps.right > 0) return value_by_skiers(solver.engine(), slope);
    return solver.store().integer(steps.left - steps.right);
  }
};

}  // namespace

PositionPtr ski_jumps(std::string_view board) {
  return search::make_position<SkiJumps>(read_board(board, ".LRlr"));
}

}  // namespace upstar::boards
