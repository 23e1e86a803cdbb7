#include "games/boards/rulesets.hpp"
#include "games/boards/toad_lane.hpp"
#include "games/grid/grid.hpp"
#include "games/search/ruleset_position.hpp"

namespace upstar::boards {
namespace {

// Left's toads go east and Right's frogs west, by a step or by a hop over one of the other kind.
struct ToadsAndFrogs : BoardRules<ToadsAndFrogs> {
  using Squares = WideSquares;
  using State = Pieces<Squares>;
  using Narrow = ToadLaneRules;

  static constexpr search::Hooks hooks{Hook::narrow,   Hook::split,          Hook::normal_form,
                                       Hook::shortcut, Hook::outcome_search, Hook::simple_values};
  static constexpr std::string_view name = "toads_and_frogs";
  static constexpr PerPlayer<std::string_view> pieces{"T", "F"};
  static Board board(const State& state) { return painted(state, '.', ".TF"); }

  static constexpr Direction ahead(Player player) { return player == Player::left ? east : west; }

  // The player's pieces that could move if these squares were empty.
  static Squares movers(const State& state, Player player, const Squares& open) {
    const Squares before_open = open.step(-ahead(player));
    const Squares before_hop = (state[opponent(player)] & before_open).step(-ahead(player));
    return state[player] & (before_open | before_hop);
  }

  static void moves(const State& state, Player player, auto visit) {
    const Squares empty = empty_in(state);
    movers(state, player, empty).for_each([&](const Squares& from) {
      const Squares next = from.step(ahead(player));
      const Squares to = next & empty ? next : next.step(ahead(player));
      visit(pieces_on(state.area(), player, (state[player] - from) | to, state[opponent(player)]),
            [&] { return describe(player, from, to); });
    });
  }

  static std::string describe(Player player, const Squares& from, const Squares& to) {
    const std::string lane = to.rows() > 1 ? " in row " + std::to_string(to.place().row + 1) : "";
    return std::string(from.step(ahead(player)) == to ? "move" : "hop") +
           (player == Player::left ? " the toad" : " the frog") + lane + " from square " +
           std::to_string(from.place().column + 1) + " to " + std::to_string(to.place().column + 1);
  }

  // Pieces that can never move are walls.
  static void split(const State& state, auto visit) {
    const Squares empty = empty_in(state);
    Squares open = empty;
    for (Squares before = empty.none(); open != before;) {
      before = open;
      open = open | movers(state, Player::left, open) | movers(state, Player::right, open);
    }
    for_each_region(state, open - empty, Links<Squares, 2>{linked(open, east), open.none()}, visit);
  }

  static search::Signed<State> normal_form(const State& part) {
    const State negative = colours_swapped(part.mirrored());
    if (negative < part) return {negative, true};
    return {part};
  }

  static bool is_one_sided(const State& part) {
    return !part[Player::left] || !part[Player::right];
  }

  static std::optional<Value> shortcut(const State& part, auto& solver) {
    if (!is_one_sided(part)) return std::nullopt;
    return solver.store().integer(steps_to_the_end(part[Player::left], east, 1) -
                                  steps_to_the_end(part[Player::right], west, 1));
  }

  static constexpr int most_valued = 8;
  static int size(const State& part) { return is_one_sided(part) ? 0 : part.area().count(); }

  // Favours having the more pieces free to move, and then bringing up the rearmost.
  static int promise(const State& next, Player player) {
    const Squares empty = empty_in(next);
    const int freedom =
        movers(next, player, empty).count() - 2 * movers(next, opponent(player), empty).count();
    std::size_t advance = 0;
    next[player].for_each([&](const Squares& piece) {
      const std::size_t gone =
          player == Player::left ? piece.first_index() : piece.columns() - 1 - piece.first_index();
      advance += gone * gone;
    });
    return 32 * freedom - static_cast<int>(std::min<std::size_t>(advance, INT32_MAX / 2));
  }
};

}  // namespace

PositionPtr toads_and_frogs(std::string_view board) {
  const Board read = read_board(board, ".TF");
  return search::make_position<ToadsAndFrogs>(
      {{WideSquares(read, ".TF"), WideSquares(read, "T"), WideSquares(read, "F")}});
}

}  // namespace upstar::boards
