#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "games/boards/rulesets.hpp"
#include "games/compose.hpp"
#include "games/grid/board.hpp"
#include "games/search/ruleset_position.hpp"

namespace upstar::boards {
namespace {

Board row_of(std::string dominoes) { return {1, dominoes.size(), std::move(dominoes)}; }

// A player topples a domino of their own or a green one, and with it all those on one side.
struct TopplingDominoes : BoardRules<TopplingDominoes> {
  using State = Board;  // of one row

  static constexpr search::Hooks hooks{Hook::normal_form};
  static constexpr std::string_view name = "toppling_dominoes";
  static constexpr PerPlayer<std::string_view> pieces{"LE", "RE"};
  static Board board(const Board& row) { return row; }

  static void moves(const Board& row, Player player, auto visit) {
    for (std::size_t index = 0; index < row.columns; ++index) {
      if (pieces[player].find(row.cells[index]) == std::string_view::npos) continue;
      visit(row_of(row.cells.substr(index + 1)),
            [&] { return fmt::format("topple domino {} to the left", index + 1); });
      visit(row_of(row.cells.substr(0, index)),
            [&] { return fmt::format("topple domino {} to the right", index + 1); });
    }
  }

  static search::Signed<Board> normal_form(const Board& row) {
    std::string swapped = row.cells;
    for (char& domino : swapped) {
      if (domino != 'E') domino = domino == 'L' ? 'R' : 'L';
    }
    search::Least<std::string> least;
    for (const bool is_negated : {false, true}) {
      const std::string& dominoes = is_negated ? swapped : row.cells;
      least.offer(dominoes, is_negated);
      least.offer({dominoes.rbegin(), dominoes.rend()}, is_negated);
    }
    return {row_of(least.get().state), least.get().is_negated};
  }
};

}  // namespace

PositionPtr toppling_dominoes(std::string_view board) {
  std::vector<std::string> texts = read_rows(board, "LRE");
  if (std::ranges::all_of(texts, &std::string::empty))
    return search::make_position<TopplingDominoes>(Board{});
  Positions rows;
  for (std::string& text : texts) {
    rows.push_back(search::make_position<TopplingDominoes>(row_of(std::move(text))));
  }
  return sum_position(std::move(rows));
}

}  // namespace upstar::boards
