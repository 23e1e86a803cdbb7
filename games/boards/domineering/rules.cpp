#include <algorithm>
#include <optional>

#include "games/boards/domineering/open_board.hpp"
#include "games/boards/domineering/plan.hpp"
#include "games/boards/domineering/strips.hpp"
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

  static constexpr search::Hooks hooks{Hook::narrow,    Hook::split,   Hook::normal_form,
                                       Hook::shortcut,  Hook::peel,    Hook::outcome_search,
                                       Hook::sure_lead, Hook::verdict, Hook::simple_values};
  static constexpr std::string_view name = "domineering";
  static constexpr PerPlayer<std::string_view> pieces{};
  static Board board(const State& state) { return painted(state, '#', "."); }

  static constexpr Direction along(Player player) { return player == Player::left ? south : east; }

  static void moves(const State& state, Player player, auto visit) {
    lay_dominoes(state.area(), linked(state.area(), along(player)), along(player), visit);
  }

  static void split(const State& state, auto visit) { split_empty_squares(state, visit); }

  // Exchanging rows and columns exchanges the players.
  static search::Signed<State> normal_form(const State& part) { return least_image(part); }

  static std::optional<Value> shortcut(const State& part, auto& solver) {
    const Squares& empty = part.area();
    if (empty.columns() == 1) return solver.store().integer(empty.count() / 2);
    if (empty.rows() == 1) return solver.store().integer(-(empty.count() / 2));
    return std::nullopt;
  }

  // A square that only one player can use may be all that joins two sides G and H. Giving it to one
  // side takes a move from that player, and giving it to both can only help her. So if it adds
  // nothing to G, the board is worth G plus H with the square (Conway, On Numbers and Games).
  static std::optional<Value> peel(const State& part, auto value_of, auto visit) {
    const Squares& empty = part.area();
    for (Squares untried = corridor(empty, south) | corridor(empty, east); untried;) {
      const Squares bridge = untried.first();
      untried = untried - bridge;
      const Squares others = empty - bridge;
      const Squares side = (beside(bridge) & others).first().flooded(sides_shared(others));
      if (side == others) continue;
      const Squares smaller = 2 * side.count() <= others.count() ? side : others - side;
      const std::optional<Value> alone = value_of(State{{smaller}});
      if (!alone || alone != value_of(State{{smaller | bridge}})) continue;
      visit(State{{empty - smaller}});
      return alone;
    }
    return std::nullopt;
  }

  // The squares that have both neighbours that way, and no other.
  static Squares corridor(const Squares& empty, Direction way) {
    return (linked(empty, way) & linked(empty, -way)) - coverable(empty, way.transposed());
  }

  static constexpr int most_valued = 12;
  static constexpr int most_unguessed = 20;
  static int size(const State& part) {
    const Squares& empty = part.area();
    return std::min(empty.rows(), empty.columns()) == 1 ? 0 : empty.count();
  }

  // Counts the places for a domino, and above all those that the opponent cannot spoil.
  [[gnu::flatten]] static int promise(const State& next, Player player) {
    const Squares& empty = next.area();
    const auto room = [&](Direction way) {
      const Squares safe = empty - coverable(empty, way.transposed());
      return linked(empty, way).count() + 2 * linked(safe, way).count();
    };
    return (player == Player::left ? 1 : -1) * (room(south) - room(east));
  }

  [[gnu::flatten]] static int sure_lead(const State& state, Player player) {
    return player == Player::left ? Plan::on<south>(state.area()).lead()
                                  : Plan::on<east>(state.area()).lead();
  }

  // A small board, or one with little but corridors, soon falls into parts that are best valued.
  static bool is_open(const Squares& empty) {
    constexpr int least_squares = 33;
    if (!OpenBoard::fits(empty.rows(), empty.columns())) return false;
    const int count = empty.count();
    return count >= least_squares && 8 * linked(linked(empty, south), east).count() >= count;
  }

  static std::optional<bool> verdict(const State& part, Player player, Value rest, auto& solver) {
    const Squares& empty = part.area();
    if (!is_open(empty)) return std::nullopt;
    const auto value_if_small = [&](const State& piece) {
      return size(piece) <= most_valued ? std::optional(solver.value(piece)) : std::nullopt;
    };
    if (peel(part, value_if_small, [](const State& /*core*/) {})) return std::nullopt;
    OpenBoard board{empty.rows(), empty.columns(), {}};
    empty.for_each([&](const Squares& square) { board.empty.push_back(square.place()); });
    return board.wins_moving_first(solver.engine(), player, rest);
  }
};

}  // namespace

Value domineering_value(Engine& engine, NarrowSquares empty) {
  return engine.memo<search::Searches<Domineering<NarrowSquares>>>().solver().value({{empty}});
}

PositionPtr domineering(std::string_view board) {
  return search::make_position<Domineering<WideSquares>>(empty_squares(read_board(board, ".#")));
}

PositionPtr domineering(const Guard& guard, std::size_t rows, std::size_t columns) {
  return search::make_position<Domineering<WideSquares>>(
      empty_squares(empty_board(guard, rows, columns)), call_text("domineering", rows, columns));
}

}  // namespace upstar::boards
