#include "games/boards/rulesets.hpp"
#include "games/grid/grid.hpp"
#include "games/search/ruleset_position.hpp"

namespace upstar::boards {
namespace {

// An amazon moves like a chess queen, and then burns a square that is a queen's move from there.
template <class Squares>
struct Amazons : BoardRules<Amazons<Squares>> {
  using State = Pieces<Squares>;
  using Narrow = Amazons<NarrowSquares>;

  static constexpr search::Hooks hooks{Hook::narrow,   Hook::split,          Hook::normal_form,
                                       Hook::shortcut, Hook::outcome_search, Hook::simple_values};
  static constexpr std::string_view name = "amazons";
  static constexpr PerPlayer<std::string_view> pieces{"x", "o"};
  static Board board(const State& state) { return painted(state, '#', ".xo"); }

  // Where queens on these squares can go.
  static Squares reach(const Squares& queens, const Squares& empty) {
    Squares reached = empty.none();
#pragma GCC unroll 8
    for (const Direction direction : queen_directions) {
      for (Squares next = queens; (next = next.step(direction) & empty);) reached = reached | next;
    }
    return reached;
  }

  // These squares, and those a king's move from them.
  static Squares near(const Squares& squares) {
    const Squares band = squares | squares.step(east) | squares.step(west);
    return band | band.step(north) | band.step(south);
  }

  static void moves(const State& state, Player player, auto visit) {
    const Squares empty = empty_in(state);
    state[player].for_each([&](const Squares& from) {
      reach(from, empty).for_each([&](const Squares& to) {
        const Squares own = (state[player] - from) | to;
        reach(to, empty | from).for_each([&](const Squares& burnt) {
          visit(pieces_on(state.area() - burnt, player, own, state[opponent(player)]), [&] {
            return "move from " + name_of(from.place()) + " to " + name_of(to.place()) +
                   " and burn " + name_of(burnt.place());
          });
        });
      });
    });
  }

  static void split(const State& state, auto visit) {
    const Squares& area = state.area();
    const Links<Squares, 4> links = {linked(area, east), linked(area, south),
                                     linked(area, south_east), linked(area, south_west)};
    const Squares empty = empty_in(state);
    for_each_region(state, (area - empty) & near(empty), links, visit);
  }

  static search::Signed<State> normal_form(const State& part) {
    return least_image_or_negative(part);
  }

  static bool is_territory(const State& part) {
    return !part[Player::left] || !part[Player::right];
  }

  static std::optional<Value> shortcut(const State& part, auto& solver) {
    if (is_territory(part)) {
      const Player owner = part[Player::left] ? Player::left : Player::right;
      const int room = empty_in(part).count();
      if (can_fill(part, owner)) {
        return solver.store().integer(owner == Player::left ? room : -room);
      }
    }
    return std::nullopt;
  }

  // Whether the owner burns every empty square by a simple plan: step to the neighbour with the
  // fewest ways on, and burn the square just left.
  static bool can_fill(const State& part, Player owner) {
    Squares empty = empty_in(part);
    const auto around = [&](const Squares& square) { return near(square) & empty; };
    part[owner].for_each([&](Squares amazon) {
      while (const Squares steps = around(amazon)) {
        amazon = steps.first();
        steps.for_each([&](const Squares& step) {
          if (around(step).count() < around(amazon).count()) amazon = step;
        });
        empty = empty - amazon;
      }
    });
    return !empty;
  }

  static constexpr int most_valued = 7;
  static int size(const State& part) { return is_territory(part) ? 0 : part.area().count(); }

  static int promise(const State& next, Player player) {
    const Squares empty = empty_in(next);
    return reach(next[player], empty).count() - 2 * reach(next[opponent(player)], empty).count();
  }
};

}  // namespace

PositionPtr amazons(std::string_view board) {
  const Board read = read_board(board, ".#xo");
  return search::make_position<Amazons<WideSquares>>(
      {{WideSquares(read, ".xo"), WideSquares(read, "x"), WideSquares(read, "o")}});
}

}  // namespace upstar::boards
