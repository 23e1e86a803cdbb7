#include "games/boards/rulesets.hpp"
#include "games/grid/grid.hpp"
#include "games/search/ruleset_position.hpp"

namespace upstar::boards {
namespace {

// A stone jumps an opposing stone beside it, onto an empty square, and takes it. It may go on in
// the same direction.
template <class Squares>
struct Konane : BoardRules<Konane<Squares>> {
  using State = Pieces<Squares>;
  using Narrow = Konane<NarrowSquares>;

  static constexpr search::Hooks hooks{Hook::narrow, Hook::split, Hook::normal_form,
                                       Hook::outcome_search};
  static constexpr std::string_view name = "konane";
  static constexpr PerPlayer<std::string_view> pieces{"x", "o"};
  static Board board(const State& state) { return painted(state, '#', ".xo"); }

  // Where these stones land by one jump that way.
  static Squares landings(const Squares& stones, const Squares& opposing, const Squares& open,
                          Direction way) {
    return (stones.step(way) & opposing).step(way) & open;
  }

  static void moves(const State& state, Player player, auto visit) {
    const Squares empty = empty_in(state);
    for (const Direction way : rook_directions) {
      const Squares jumpers = landings(empty, state[opponent(player)], state[player], -way);
      jumpers.for_each([&](const Squares& from) {
        Squares opposing = state[opponent(player)];
        for (Squares to = from; (to = landings(to, opposing, empty, way));) {
          opposing = opposing - to.step(-way);
          visit(pieces_on(state.area(), player, (state[player] - from) | to, opposing), [&] {
            return "jump from " + name_of(from.place()) + " to " + name_of(to.place());
          });
        }
      });
    }
  }

  // Finds every square that each colour might ever reach. Squares are linked only by a jump that
  // might then be made.
  static void split(const State& state, auto visit) {
    const Squares& area = state.area();
    PerPlayer<Squares> reach{state[Player::left], state[Player::right]};
    Squares open = empty_in(state);
    Links<Squares, 2> links = {area.none(), area.none()};
    for (bool has_grown = true; has_grown;) {
      has_grown = false;
      for (const Player player : players) {
        for (const Direction way : rook_directions) {
          const Squares to = landings(reach[player], reach[opponent(player)], open, way);
          if (!to) continue;
          const Squares over = to.step(-way);
          const Squares from = over.step(-way);
          has_grown = has_grown || (to - reach[player]) || ((over | from) - open);
          reach[player] = reach[player] | to;
          open = open | over | from;
          Squares& lane = links[way.down == 0 ? 0 : 1];
          lane = lane | over | (way.down + way.across > 0 ? from : to);
        }
      }
    }
    for_each_region(state, links[0] | links[1], links, visit);
  }

  static search::Signed<State> normal_form(const State& part) {
    return least_image_or_negative(part);
  }

  static constexpr int most_valued = 8;
  static int size(const State& part) { return (part[Player::left] | part[Player::right]).count(); }

  static int promise(const State& next, Player player) {
    const Squares empty = empty_in(next);
    int lead = 0;
    for (const Direction way : rook_directions) {
      lead += landings(next[player], next[opponent(player)], empty, way).count() -
              2 * landings(next[opponent(player)], next[player], empty, way).count();
    }
    return lead;
  }
};

}  // namespace

PositionPtr konane(std::string_view board) {
  const Board read = read_board(board, ".#xo");
  return search::make_position<Konane<WideSquares>>(
      {{WideSquares(read, ".xo"), WideSquares(read, "x"), WideSquares(read, "o")}});
}

}  // namespace upstar::boards
