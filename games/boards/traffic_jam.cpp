#include <fmt/format.h>

#include "games/boards/rulesets.hpp"
#include "games/grid/grid.hpp"
#include "games/search/ruleset_position.hpp"
#include "values/support/errors.hpp"

namespace upstar::boards {
namespace {

constexpr Direction heading(Player player) { return player == Player::left ? south : east; }

// Cars are two squares long. Left's go south and Right's east. A player's set has their fronts.
template <class Squares>
struct TrafficJam : BoardRules<TrafficJam<Squares>> {
  using State = Pieces<Squares>;
  using Narrow = TrafficJam<NarrowSquares>;

  static constexpr search::Hooks hooks{Hook::narrow, Hook::split, Hook::normal_form,
                                       Hook::shortcut};
  static constexpr std::string_view name = "traffic_jam";
  static constexpr PerPlayer<std::string_view> pieces{"V", "H"};
  static Board board(const State& state) {
    return painted(State{{state.area(), cars(state, Player::left), cars(state, Player::right)}},
                   '.', ".VH");
  }

  static Figure figure(const State& state) {
    using Mark = GridFigure::Mark;
    GridFigure grid = figure_of(board(state), pieces);
    for (std::size_t row = 0; row < grid.rows.size(); ++row) {
      for (std::size_t column = 0; column < grid.rows[row].size(); ++column) {
        GridFigure::Cell& back = grid.rows[row][column];
        if (back.ink == Ink::plain || back.mark == Mark::covered) continue;
        const bool goes_south = back.ink == Ink::blue;
        back.mark = goes_south ? Mark::long_down : Mark::long_across;
        (goes_south ? grid.rows[row + 1][column] : grid.rows[row][column + 1]).mark = Mark::covered;
      }
    }
    return grid;
  }

  static Squares cars(const State& state, Player player) {
    return state[player] | state[player].step(-heading(player));
  }

  static void moves(const State& state, Player player, auto visit) {
    const Squares empty = state.area() - cars(state, Player::left) - cars(state, Player::right);
    (state[player] & empty.step(-heading(player))).for_each([&](const Squares& front) {
      const Squares to = front.step(heading(player));
      visit(pieces_on(state.area(), player, (state[player] - front) | to, state[opponent(player)]),
            [&] {
              return fmt::format("drive {} into {}", player == Player::left ? "south" : "east",
                                 name_of(to.place()));
            });
    });
  }

  // Cars matter to each other only where the roads ahead of them meet.
  static void split(const State& state, auto visit) {
    const auto road = [&](Player player) {
      const Squares lanes = linked(state.area(), heading(player));
      Squares passed = state[player].step(-heading(player));
      for (Squares next = state[player]; (next = next & lanes); next = next.step(heading(player))) {
        passed = passed | next;
      }
      return passed;
    };
    for_each_region(state, state[Player::left] | state[Player::right],
                    Links<Squares, 2>{road(Player::right), road(Player::left)}, visit);
  }

  static search::Signed<State> normal_form(const State& part) {
    const std::size_t rows = part.area().rows();
    const std::size_t columns = part.area().columns();
    if (columns >= rows && part.area().can_transpose()) {
      const State negative = colours_swapped(part.transposed());
      if (columns > rows || negative < part) return {negative, true};
    }
    return {part};
  }

  static std::optional<Value> shortcut(const State& part, auto& solver) {
    if (part[Player::left] && part[Player::right]) return std::nullopt;
    return solver.store().integer(steps_to_the_end(part[Player::left], south, 2) -
                                  steps_to_the_end(part[Player::right], east, 2));
  }
};

// Pairs off the player's letters into cars.
WideSquares fronts_of_cars(Board board, Player player) {
  const char letter = TrafficJam<WideSquares>::pieces[player].front();
  WideSquares fronts(board.rows, board.columns);
  for (std::size_t index = 0; index < board.cells.size(); ++index) {
    if (board.cells[index] != letter) continue;
    const Place back{index / board.columns, index % board.columns};
    const Place front{back.row + heading(player).down, back.column + heading(player).across};
    if (front.row == board.rows || front.column == board.columns || board[front] != letter) {
      throw Error(fmt::format("{} of the board is half a car: it needs another '{}' {}",
                              name_of(back), letter,
                              player == Player::left ? "below it" : "on its right"));
    }
    board[front] = '.';
    fronts.insert(front);
  }
  return fronts;
}

PositionPtr traffic_position(const Board& board, std::string written = {}) {
  return search::make_position<TrafficJam<WideSquares>>(
      {{WideSquares(board, ".VH"), fronts_of_cars(board, Player::left),
        fronts_of_cars(board, Player::right)}},
      std::move(written));
}

}  // namespace

PositionPtr traffic_jam(std::string_view board) {
  return traffic_position(read_board(board, ".VH"));
}

PositionPtr traffic_jam(const Guard& guard, std::size_t lanes) {
  Board board = empty_board(guard, lanes + 2, lanes + 2);
  for (std::size_t lane = 2; lane < lanes + 2; ++lane) {
    board[{0, lane}] = board[{1, lane}] = 'V';
    board[{lane, 0}] = board[{lane, 1}] = 'H';
  }
  return traffic_position(board, fmt::format("traffic_jam({})", lanes));
}

}  // namespace upstar::boards
