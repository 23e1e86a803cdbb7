#include "games/boards/dominoes.hpp"
#include "games/boards/rulesets.hpp"
#include "games/heaps/heaps.hpp"
#include "games/search/ruleset_position.hpp"

namespace upstar::boards {
namespace {

// Either player lays a domino either way.
template <class Squares>
struct Cram : BoardRules<Cram<Squares>> {
  using State = Grid<Squares>;
  using Narrow = Cram<NarrowSquares>;

  static constexpr search::Hooks hooks{Hook::impartial,     Hook::narrow,   Hook::split,
                                       Hook::normal_form,   Hook::shortcut, Hook::outcome_search,
                                       Hook::simple_values, Hook::strategy};
  static constexpr std::string_view name = "cram";
  static constexpr PerPlayer<std::string_view> pieces{};
  static Board board(const State& state) { return painted(state, '#', "."); }

  static void moves(const State& state, Player /*player*/, auto visit) {
    for (const Direction along : {south, east}) {
      lay_dominoes(state.area(), linked(state.area(), along), along, visit);
    }
  }

  static void split(const State& state, auto visit) { split_empty_squares(state, visit); }

  static search::Signed<State> normal_form(const State& part) { return {least_image(part).state}; }

  // Cram on a strip is Dawson's Kayles.
  static bool is_strip(const Squares& empty) { return empty.rows() == 1 || empty.columns() == 1; }

  // The second player answers each domino with its image in the centre of the board.
  static bool can_be_copied(const Squares& empty) {
    return empty.rows() % 2 == 0 && empty.columns() % 2 == 0 && empty == empty.mirrored().flipped();
  }

  static std::optional<std::string_view> strategy(const State& state) {
    if (state.area().count() <= 16 || !can_be_copied(state.area())) return std::nullopt;
    return "The board has even sides, and looks the same after a half turn. So the second player "
           "can answer each domino with its image in the centre, which never overlaps it.";
  }

  static std::optional<Value> shortcut(const State& part, auto& solver) {
    if (can_be_copied(part.area())) return Value{};
    if (!is_strip(part.area())) return std::nullopt;
    return heaps::heaps_position(heaps::dawsons_kayles_rules(), {part.area().count()})
        ->value(solver.engine());
  }

  static constexpr int most_valued = 12;
  static int size(const State& part) {
    return is_strip(part.area()) || can_be_copied(part.area()) ? 0 : part.area().count();
  }

  // The fewer the replies, the sooner they are all refuted.
  static int promise(const State& next, Player /*player*/) {
    return -linked(next.area(), south).count() - linked(next.area(), east).count();
  }
};

}  // namespace

PositionPtr cram(std::string_view board) {
  return search::make_position<Cram<WideSquares>>(empty_squares(read_board(board, ".#")));
}

PositionPtr cram(const Guard& guard, std::size_t rows, std::size_t columns) {
  return search::make_position<Cram<WideSquares>>(empty_squares(empty_board(guard, rows, columns)),
                                                  call_text("cram", rows, columns));
}

}  // namespace upstar::boards
