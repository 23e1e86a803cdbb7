#include <fmt/format.h>

#include "games/boards/rulesets.hpp"
#include "games/grid/board_map.hpp"
#include "games/grid/grid.hpp"
#include "games/search/ruleset_position.hpp"
#include "games/symbols.hpp"
#include "values/support/errors.hpp"

namespace upstar::boards {
namespace {

// A player puts a stone on an empty square, so that every group still has a liberty: an empty
// square beside it.
template <class Squares>
struct NoGo : BoardRules<NoGo<Squares>> {
  using State = Pieces<Squares>;
  using Narrow = NoGo<NarrowSquares>;

  static constexpr search::Hooks hooks{Hook::narrow, Hook::split, Hook::normal_form,
                                       Hook::outcome_search, Hook::sure_lead};
  static constexpr std::string_view name = "nogo";
  static constexpr PerPlayer<std::string_view> pieces{"x", "o"};
  static Board board(const State& state) { return painted(state, '#', ".xo"); }

  // Where each player may play. A square that is once closed to a player stays so.
  static PerPlayer<Squares> open_squares(const State& state) {
    const Squares empty = empty_in(state);
    const Squares roomy = empty & beside(empty);
    PerPlayer<Squares> safe{roomy, roomy};
    PerPlayer<Squares> last_liberties{empty.none(), empty.none()};
    for (const Player player : players) {
      const Links<Squares, 2> links = sides_shared(state[player]);
      for (Squares stones = state[player]; stones;) {
        const Squares group = stones.first().flooded(links);
        const Squares liberties = beside(group) & empty;
        Squares& kind = liberties - liberties.first() ? safe[player] : last_liberties[player];
        kind = kind | liberties;
        stones = stones - group;
      }
    }
    return {safe.left - last_liberties.right, safe.right - last_liberties.left};
  }

  static void moves(const State& state, Player player, auto visit) {
    open_squares(state)[player].for_each([&](const Squares& square) {
      visit(pieces_on(state.area(), player, state[player] | square, state[opponent(player)]),
            [&] { return "place a stone on " + name_of(square.place()); });
    });
  }

  // Two stones of different colours do nothing to each other.
  static void split(const State& state, auto visit) {
    const Squares but_lefts = state.area() - state[Player::left];
    const Squares but_rights = state.area() - state[Player::right];
    const Links<Squares, 2> links = {linked(but_lefts, east) | linked(but_rights, east),
                                     linked(but_lefts, south) | linked(but_rights, south)};
    for_each_region(state, empty_in(state), links, visit);
  }

  static search::Signed<State> normal_form(const State& part) {
    const bool is_strip = part.area().rows() == 1 || part.area().columns() == 1;
    return least_image_or_negative(is_strip ? with_single_stones(part) : part);
  }

  // On a strip, a group plays like one stone.
  static State with_single_stones(const State& strip) {
    const bool is_row = strip.area().rows() == 1;
    const Direction along = is_row ? east : south;
    const Squares spare = linked(strip[Player::left], along) | linked(strip[Player::right], along);
    if (!spare) return strip;
    const Squares kept = strip.area() - spare;
    const auto length = static_cast<std::size_t>(kept.count());
    return strip.map([&](const Squares& set) {
      Squares shorter(is_row ? 1 : length, is_row ? length : 1);
      std::size_t index = 0;
      kept.for_each([&](const Squares& square) {
        if (set & square) shorter.insert(is_row ? Place{0, index} : Place{index, 0});
        ++index;
      });
      return shorter;
    });
  }

  static constexpr int most_valued = 3;
  static int size(const State& part) { return empty_in(part).count(); }

  // Favours having more squares open than the opponent; then liberties, and breaking up the board.
  static int promise(const State& next, Player player) {
    const PerPlayer<Squares> open = open_squares(next);
    const Squares empty = empty_in(next);
    const auto liberties = [&](Player owner) { return (beside(next[owner]) & empty).count(); };
    return 4 * open[player].count() - 6 * open[opponent(player)].count() + liberties(player) -
           liberties(opponent(player)) - linked(empty, east).count() - linked(empty, south).count();
  }

  // An eye has only the player's stones beside it. Of the eyes that her groups join, she can fill
  // all but one, whatever her opponent does with the squares that are open to him.
  static int sure_lead(const State& state, Player player) {
    const Squares eyes = empty_in(state) - beside(state.area() - state[player]);
    const Links<Squares, 2> links = sides_shared(state[player] | eyes);
    int spare_eyes = eyes.count();
    for (Squares rest = eyes; rest; rest = rest - rest.first().flooded(links)) --spare_eyes;
    return spare_eyes - open_squares(state)[opponent(player)].count();
  }
};

PositionPtr nogo_position(const Board& board, std::string written = {}) {
  if (const auto dead = surrounded_places(BoardMap{board}); !dead.empty()) {
    throw Error(fmt::format("the group at {} touches no empty square, which NoGo never allows",
                            name_of({dead.front() / board.columns, dead.front() % board.columns})));
  }
  return search::make_position<NoGo<WideSquares>>(
      {{WideSquares(board, ".xo"), WideSquares(board, "x"), WideSquares(board, "o")}},
      std::move(written));
}

}  // namespace

PositionPtr nogo(std::string_view board) { return nogo_position(read_board(board, ".#xo")); }

PositionPtr nogo(const Guard& guard, std::size_t rows, std::size_t columns) {
  return nogo_position(empty_board(guard, rows, columns), call_text("nogo", rows, columns));
}

}  // namespace upstar::boards
