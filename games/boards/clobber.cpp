#include "games/boards/rulesets.hpp"
#include "games/grid/grid.hpp"
#include "games/search/ruleset_position.hpp"

namespace upstar::boards {
namespace {

// A stone takes the place of an opposing stone beside it. The squares in play are those with
// stones.
template <class Squares>
struct Clobber : BoardRules<Clobber<Squares>> {
  using State = Pieces<Squares>;
  using Narrow = Clobber<NarrowSquares>;

  static constexpr search::Hooks hooks{Hook::narrow,        Hook::split,
                                       Hook::normal_form,   Hook::outcome_search,
                                       Hook::simple_values, Hook::few_followers};
  static constexpr std::string_view name = "clobber";
  static constexpr PerPlayer<std::string_view> pieces{"x", "o"};
  static Board board(const State& state) { return painted(state, '.', ".xo"); }

  static void moves(const State& state, Player player, auto visit) {
    const Squares& own = state[player];
    const Squares& opposing = state[opponent(player)];
    for (const Direction direction : rook_directions) {
      (own & opposing.step(-direction)).for_each([&](const Squares& from) {
        const Squares to = from.step(direction);
        visit(pieces_on(state.area() - from, player, (own - from) | to, opposing - to),
              [&] { return "clobber " + name_of(to.place()) + " from " + name_of(from.place()); });
      });
    }
  }

  static void split(const State& state, auto visit) {
    for_each_region(state, state[Player::left] & beside(state[Player::right]),
                    sides_shared(state.area()), visit);
  }

  static search::Signed<State> normal_form(const State& part) {
    if (!has_few_followers(part)) return least_image_or_negative(part);
    // This way shows which strips are their own negatives.
    const State reversed = part.area().rows() == 1 ? part.mirrored() : part.flipped();
    search::Least<State> least;
    for (const State& image : {part, reversed}) least.offer(image, false);
    for (const State& image : {part, reversed}) least.offer(negative(image), true);
    return least.get();
  }

  static State negative(const State& part) { return colours_swapped(part); }

  static constexpr int most_valued = 8;
  static int size(const State& part) { return part.area().count(); }

  // Each move cuts a strip, and changes only the stones at the cut.
  static constexpr int most_valued_with_few_followers = 20;
  static bool has_few_followers(const State& part) {
    return part.area().rows() == 1 || part.area().columns() == 1;
  }

  // Favours stones that can move and that stand together, and leaving the opponent few replies.
  static int promise(const State& next, Player player) {
    const Squares& own = next[player];
    const Squares& opposing = next[opponent(player)];
    const auto touching = [](const Squares& stones, const Squares& others) {
      return (stones & beside(others)).count();
    };
    return touching(own, opposing) - 2 * touching(opposing, own) + touching(own, own) -
           touching(opposing, opposing);
  }
};

PositionPtr clobber_position(const Board& board, std::string written = {}) {
  return search::make_position<Clobber<WideSquares>>(
      {{WideSquares(board, "xo"), WideSquares(board, "x"), WideSquares(board, "o")}},
      std::move(written));
}

}  // namespace

PositionPtr clobber(std::string_view board) { return clobber_position(read_board(board, ".#xo")); }

PositionPtr clobber(const Guard& guard, std::size_t rows, std::size_t columns) {
  Board board = empty_board(guard, rows, columns);
  for (std::size_t row = 0; row < board.rows; ++row) {
    for (std::size_t column = 0; column < board.columns; ++column) {
      board[{row, column}] = (row + column) % 2 == 0 ? 'x' : 'o';
    }
  }
  return clobber_position(board, call_text("clobber", rows, columns));
}

}  // namespace upstar::boards
