#include "games/boards/cram_shape.hpp"
#include "games/boards/dominoes.hpp"
#include "games/boards/rulesets.hpp"
#include "games/heaps/heaps.hpp"
#include "games/search/ruleset_position.hpp"

namespace upstar::boards {
namespace {

// On a board that fits a word. Its parts come in normal form, and keep only the value.
struct NarrowCram {
  using State = CramShape;

  static constexpr search::Hooks hooks{Hook::impartial, Hook::split,          Hook::split_options,
                                       Hook::shortcut,  Hook::outcome_search, Hook::difficulty};

  // The searches ask for no words.
  static void moves(State state, Player /*player*/, auto visit) {
    state.for_each_option([&](State next) { visit(next, nullptr); });
  }
  static void split(State state, auto visit) { state.for_each_part(visit); }
  static CramOptions split_options(State part) { return {part, best_instructions()}; }

  static std::optional<Value> shortcut(State part, auto& /*solver*/) {
    return part.can_be_copied() ? std::optional(Value{}) : std::nullopt;
  }

  static constexpr int most_valued = 8;
  static int size(State part) { return part.can_be_copied() ? 0 : part.count(); }
  static int difficulty(State part) { return part.difficulty(); }
};

// Either player lays a domino either way.
struct Cram : BoardRules<Cram> {
  using Squares = WideSquares;
  using State = Grid<Squares>;
  using Narrow = NarrowCram;

  static constexpr search::Hooks hooks{Hook::impartial,   Hook::narrow,   Hook::split,
                                       Hook::normal_form, Hook::shortcut, Hook::outcome_search,
                                       Hook::strategy};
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
};

}  // namespace

PositionPtr cram(std::string_view board) {
  return search::make_position<Cram>(empty_squares(read_board(board, ".#")));
}

PositionPtr cram(const Guard& guard, std::size_t rows, std::size_t columns) {
  return search::make_position<Cram>(empty_squares(empty_board(guard, rows, columns)),
                                     call_text("cram", rows, columns));
}

}  // namespace upstar::boards
