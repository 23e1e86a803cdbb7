#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "games/grid/board.hpp"
#include "games/loopy/boards.hpp"
#include "games/loopy/numbering.hpp"
#include "games/loopy/play_graph.hpp"
#include "games/same_position.hpp"
#include "values/support/errors.hpp"
#include "values/support/large_array.hpp"

namespace upstar::boards {
namespace {

constexpr std::string_view fox_name = "fox_and_geese";

// Squares are numbered row by row.
using Square = std::uint32_t;
// The squares of the geese, in order, so that the hindmost comes first.
using Flock = std::u32string;

Square fox_on(const Board& board) { return static_cast<Square>(board.cells.find('F')); }

Flock flock_on(const Board& board) {
  Flock flock;
  for (Square square = 0; square < board.cells.size(); ++square) {
    if (board.cells[square] == 'G') flock += char32_t{square};
  }
  return flock;
}

// The fox has escaped on any square before this.
std::size_t first_square_held(const Board& board, const Flock& flock) {
  return flock.empty() ? board.cells.size() : (flock.front() / board.columns + 1) * board.columns;
}

// Visits the squares that the player's piece could step to if no other piece were there.
void for_each_step(const Board& board, Square from, Player player, auto visit) {
  const auto columns = static_cast<Square>(board.columns);
  const Square column = from % columns;
  const auto visit_beside = [&](Square square) {
    if (column > 0 && board.cells[square - 1] != '#') visit(square - 1);
    if (column + 1 < columns && board.cells[square + 1] != '#') visit(square + 1);
  };
  if (player == Player::right && from >= columns) visit_beside(from - columns);
  if (from < board.cells.size() - columns) visit_beside(from + columns);
}

// For one board, whatever pieces are on it. A state is a flock's number and the fox's square. Each
// flock's moves are worked out once, for all the squares of the fox.
class FoxRules final : public loopy::PlayGraph::Rules {
 public:
  FoxRules(loopy::PlayGraph& graph, Board board) : Rules(graph), board_(std::move(board)) {}

  loopy::Node node_of_board(const Board& board) {
    const Flock flock = flock_on(board);
    return node_at(flocks_.number_of(flock), first_square_held(board_, flock), fox_on(board));
  }

  void add_options(loopy::PlayGraph::State state, Player player,
                   std::vector<loopy::Node>& options) override {
    if (state == escaped) {
      if (player == Player::right) options.push_back(node_of(escaped));
      return;
    }
    const auto number = static_cast<std::size_t>(state >> square_bits);
    const auto fox = static_cast<Square>(state);
    if (player == Player::left) {
      for (const Advance& advance : advances_of(number)) {
        if (advance.to != fox) options.push_back(node_at(advance.flock, advance.first_held, fox));
      }
      return;
    }
    const Flock& flock = flocks_[number];
    const std::size_t first_held = first_square_held(board_, flock);
    for_each_step(board_, fox, player, [&](Square to) {
      if (!std::ranges::binary_search(flock, char32_t{to})) {
        options.push_back(node_at(number, first_held, to));
      }
    });
  }

 private:
  static constexpr unsigned square_bits = 32;
  static constexpr loopy::PlayGraph::State escaped = UINT64_MAX;
  // On a small board the fox reaches many squares for each flock, so a plain table beats hashing.
  static constexpr std::size_t most_squares_tabled = 144;

  // A move of a goose, which the fox may be in the way of.
  struct Advance {
    Square to = 0;
    std::size_t flock = 0;
    std::size_t first_held = 0;
  };

  loopy::Node node_at(std::size_t flock, std::size_t first_held, Square fox) {
    if (fox < first_held) return node_of(escaped);
    const loopy::PlayGraph::State state = std::uint64_t{flock} << square_bits | fox;
    const std::size_t squares = board_.cells.size();
    if (squares > most_squares_tabled) return node_of(state);
    const std::size_t place = flock * squares + fox;
    if (place >= tabled_.size()) tabled_.grow(2 * flocks_.size() * squares);
    if (tabled_[place] == 0) tabled_[place] = new_node(state) + 1;
    return tabled_[place] - 1;
  }

  const std::vector<Advance>& advances_of(std::size_t number) {
    if (number >= advances_.size()) advances_.resize(flocks_.size());
    std::optional<std::vector<Advance>>& known = advances_[number];
    if (known) return *known;
    const Flock& flock = flocks_[number];
    std::vector<Advance> all;
    for (std::size_t goose = 0; goose < flock.size(); ++goose) {
      for_each_step(board_, flock[goose], Player::left, [&](Square to) {
        graph().engine().guard().poll();
        if (std::ranges::binary_search(flock, char32_t{to})) return;
        Flock next = flock;
        next[goose] = to;
        std::ranges::sort(next);
        all.push_back({to, flocks_.number_of(next), first_square_held(board_, next)});
      });
    }
    return known.emplace(std::move(all));
  }

  Board board_;
  loopy::Numbering<Flock> flocks_;
  LargeArray<loopy::Node> tabled_;  // one more than the node, by flock and then by square
  std::vector<std::optional<std::vector<Advance>>> advances_;  // by flock
};

class FoxAndGeese final : public loopy::LoopyPosition, public HasComponents {
 public:
  explicit FoxAndGeese(Board board, bool is_usual_start = false)
      : board_(std::move(board)), is_usual_start_(is_usual_start) {}

  // A fox that has escaped can pass for ever, and the geese can do nothing: that is `off`.
  Moves moves(Engine& engine, Player player) const override {
    const Flock flock = flock_on(board_);
    const Square fox = fox_on(board_);
    if (fox < first_square_held(board_, flock)) {
      if (player == Player::left) return {};
      return {{"pass, as the fox has escaped", shared_from_this()}};
    }
    Moves all;
    for (const Square from : player == Player::left ? flock : Flock(1, fox)) {
      for_each_step(board_, from, player, [&](Square to) {
        engine.guard().poll();
        if (board_.cells[to] != '.') return;
        require_listable(all.size() + 1);
        Board next = board_;
        std::swap(next.cells[from], next.cells[to]);
        all.push_back({fmt::format("move the {} from {} to {}",
                                   player == Player::left ? "goose" : "fox", name(from), name(to)),
                       std::make_shared<FoxAndGeese>(std::move(next))});
      });
    }
    return all;
  }

  std::string form(Engine& /*engine*/, Notation /*notation*/) const override {
    return is_usual_start_ ? fmt::format("{}()", fox_name) : call_text(fox_name, board_);
  }

  void list_components(Engine& /*engine*/, ComponentSink& sink) const override {
    sink.add_named(call_text(fox_name, board_), {});
  }

  loopy::Node node_in(loopy::PlayGraph& graph) const override {
    Board bare = board_;
    std::ranges::replace_if(bare.cells, [](char symbol) { return symbol != '#'; }, '.');
    return graph.rules<FoxRules>(call_text(fox_name, bare), bare).node_of_board(board_);
  }

 private:
  // Play can come back to the usual start.
  std::string identity_key(Engine& /*engine*/) const override {
    return call_text(fox_name, board_);
  }

  std::vector<Figure> figures(Engine& /*engine*/, Notation /*notation*/) const override {
    return {figure_of(board_, {"G", "F"})};
  }

  std::string name(Square square) const {
    return name_of(Place{square / board_.columns, square % board_.columns});
  }

  Board board_;
  bool is_usual_start_;
};

}  // namespace

PositionPtr fox_and_geese(std::string_view board) {
  Board read = read_board(board, ".GF#");
  if (const auto foxes = std::ranges::count(read.cells, 'F'); foxes != 1) {
    throw Error(fmt::format("the board must have one fox, F, but it has {}",
                            foxes == 0 ? "none" : std::to_string(foxes)));
  }
  return std::make_shared<FoxAndGeese>(std::move(read));
}

PositionPtr fox_and_geese() {
  constexpr std::size_t side = 8;
  Board board{side, side, std::string(side * side, '.')};
  for (std::size_t column = 1; column < side; column += 2) board[{0, column}] = 'G';
  board[{side - 1, 0}] = 'F';
  return std::make_shared<FoxAndGeese>(std::move(board), /*is_usual_start=*/true);
}

}  // namespace upstar::boards
