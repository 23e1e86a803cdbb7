#include <optional>

#include "games/boards/domineering_bounds.hpp"
#include "games/boards/dominoes.hpp"
#include "games/boards/rulesets.hpp"
#include "games/search/ruleset_position.hpp"

namespace upstar::boards {
namespace {

// Left lays dominoes down the board, and Right across it.
template <class Squares>
struct Domineering : BoardRules<Domineering<Squares>> {
  using State = Grid<Squares>;
  using Narrow = Domineering<NarrowSquares>;

  static constexpr std::string_view name = "domineering";
  static constexpr PerPlayer<std::string_view> pieces{};
  static Board board(const State& state) { return painted(state, '#', "."); }

  static constexpr Direction along(Player player) { return player == Player::left ? south : east; }

  static void moves(const State& state, Player player, auto visit) {
    lay_dominoes(state.area(), linked(state.area(), along(player)), along(player), visit);
  }

  static void split(const State& state, auto visit) { split_empty_squares(state, visit); }

  static search::Signed<State> normal_form(const State& part) {
    search::Least<State> least;
    for_each_image(
        part, [&](const State& image, bool is_transposed) { least.offer(image, is_transposed); });
    return least.get();
  }

  static Value evaluate(const State& part, auto& solver) {
    const Squares& empty = part.area();
    if (empty.columns() == 1) return solver.store().integer(empty.count() / 2);
    if (empty.rows() == 1) return solver.store().integer(-(empty.count() / 2));
    for (const Player player : players) {
      if (const auto sum = split_at_bridge(empty, along(player), solver)) return *sum;
    }
    return solver.by_moves(part);
  }

  // A square that only one player can use may be all that joins two sides G and H. Giving it to one
  // side takes a move from that player, and giving it to both can only help her. So if it adds
  // nothing to G, the board is worth G plus H with the square (Conway, On Numbers and Games).
  static std::optional<Value> split_at_bridge(const Squares& empty, Direction way, auto& solver) {
    const Squares between = linked(empty, way) & linked(empty, -way);
    for (Squares rest = between - coverable(empty, way.transposed()); rest;) {
      const Squares bridge = rest.first();
      rest = rest - bridge;
      const Squares others = empty - bridge;
      Squares side =
          bridge.step(way).flooded(Links<Squares, 2>{linked(others, east), linked(others, south)});
      if (!(others - side)) continue;
      if (2 * side.count() > others.count()) side = others - side;
      for (const Squares& near : {side, others - side}) {
        const Value alone = solver.value({{near}});
        if (alone == solver.value({{near | bridge}})) {
          return solver.store().add(alone, solver.value({{empty - near}}));
        }
      }
    }
    return std::nullopt;
  }

  static int difficulty(const State& part) {
    const Squares& empty = part.area();
    return std::min(empty.rows(), empty.columns()) == 1 ? 0 : empty.count() - 12;
  }

  static int promise(const State& next, Player player) {
    const auto room = [&](Direction way) {
      const Squares& empty = next.area();
      return packed(empty, way).count() +
             packed(empty - coverable(empty, way.transposed()), way).count();
    };
    return (player == Player::left ? 1 : -1) * (room(south) - room(east));
  }

  static int sure_lead(const State& state, Player player) {
    return player == Player::left ? Plan<Squares, south>(state.area()).lead()
                                  : Plan<Squares, east>(state.area()).lead();
  }
};

}  // namespace

PositionPtr domineering(std::string_view board) {
  return search::make_position<Domineering<WideSquares>>(empty_squares(read_board(board, ".#")));
}

PositionPtr domineering(const Guard& guard, std::size_t rows, std::size_t columns) {
  return search::make_position<Domineering<WideSquares>>(
      empty_squares(empty_board(guard, rows, columns)), call_text("domineering", rows, columns));
}

}  // namespace upstar::boards
