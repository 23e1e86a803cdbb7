#include "lang/runtime/grid_entity.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <tuple>

#include "games/symbols.hpp"
#include "games/tex/characters.hpp"
#include "lang/runtime/comparison.hpp"
#include "lang/runtime/convert.hpp"
#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/sequences.hpp"
#include "values/support/text.hpp"
#include "values/support/varint.hpp"

namespace upstar {
namespace {

// Rulesets name the same few squares over and over, so each of those is made once.
class CommonSquares {
 public:
  explicit CommonSquares(Engine& /*engine*/) {}

  static bool has(Square square) {
    return square.row >= 0 && square.row < side && square.column >= 0 && square.column < side;
  }
  const Object& get(Square square) {
    Object& known = squares_[static_cast<std::size_t>(square.row * side + square.column)];
    if (!known.is_boxed()) known = Objects{square.row, square.column};
    return known;
  }

 private:
  static constexpr std::int64_t side = 32;
  std::array<Object, side * side> squares_;
};

// Small enough that steps can be added to it without overflow.
std::optional<std::int64_t> coordinate_of(Engine& engine, const Object& object) {
  constexpr std::int64_t farthest = INT64_MAX / 2;
  std::int64_t coordinate = object.word();
  if (!object.is(Object::Kind::integer)) {
    const std::optional<Integer> n = integer_of(engine, object);
    if (!n || !n->is_word()) return std::nullopt;
    coordinate = n->word();
  }
  return -farthest < coordinate && coordinate < farthest ? std::optional(coordinate) : std::nullopt;
}

}  // namespace

std::optional<Square> square_of(Engine& engine, const Object& object) {
  if (!object.is_list() || capped_length(object) != 2) return std::nullopt;
  if (object.is(Object::Kind::range)) return square_of(engine, written_out(engine.guard(), object));
  const std::optional<std::int64_t> row = coordinate_of(engine, object.items()[0]);
  const std::optional<std::int64_t> column = coordinate_of(engine, object.items()[1]);
  return row && column ? std::optional(Square{*row, *column}) : std::nullopt;
}

Object object_of(Engine& engine, Square square) {
  if (CommonSquares::has(square)) return engine.memo<CommonSquares>().get(square);
  return Objects{square.row, square.column};
}

std::size_t index_on(const boards::Board& board, Square square) {
  if (const std::optional<std::size_t> index = square.index_on(board)) return *index;
  throw Error(fmt::format("there is no square [{}, {}]: the grid has {} and {}", square.row,
                          square.column, counted(board.rows, "row"),
                          counted(board.columns, "column")));
}

std::optional<char> symbol_of(const Object& object) {
  if (!object.is_string()) return std::nullopt;
  const std::string_view text = object.text();
  return text.size() == 1 && is_symbol(text[0]) ? std::optional(text[0]) : std::nullopt;
}

void reject_symbol(Interpreter& interpreter, std::string_view role, const Object& object) {
  interpreter.reject(role, fmt::format("a string of one symbol ({})", every_symbol_in_words),
                     object);
}

std::string GridEntity::rows_text() const {
  std::string text;
  for (std::size_t index = 0; index < board_.rows; ++index) {
    text.append(index == 0 ? "" : "|").append(row(index));
  }
  return text;
}

std::string GridEntity::description(Engine& engine, const Object& self, Notation notation) const {
  return preview(engine, self, notation, sample_characters);
}

void GridEntity::write(Printer& out, const Object& /*self*/) const {
  if (out.notation() == Notation::latex) return write_latex(out);
  out.put("grid(\"");
  for (std::size_t index = 0; index < board_.rows && !out.is_full(); ++index) {
    if (index > 0) out.put("|");
    out.put(row(index));
  }
  out.put("\")");
}

void GridEntity::write_latex(Printer& out) const {
  if (board_.cells.empty()) return out.put("\\emptyset");
  out.put("\\begin{array}{|");
  for (std::size_t column = 0; column < board_.columns; ++column) out.put("c|");
  out.put("}\\hline ");
  for (std::size_t index = 0; index < board_.cells.size(); ++index) {
    out.engine().guard().poll();
    const std::string_view symbol = std::string_view(board_.cells).substr(index, 1);
    out.put(symbol.front() == empty_symbol ? "\\phantom{\\texttt{x}}" : tex::code(symbol));
    out.put((index + 1) % board_.columns == 0 ? R"( \\ \hline )" : " & ");
  }
  out.put("\\end{array}");
}

bool GridEntity::equals(Engine& /*engine*/, const Object& a, const Object& b, By /*by*/) const {
  const auto* x = a.as<GridEntity>();
  const auto* y = b.as<GridEntity>();
  return x != nullptr && y != nullptr && x->board_ == y->board_;
}

std::uint64_t GridEntity::hash(Engine& /*engine*/, const Object& /*self*/, By /*by*/) const {
  return board_.hash();
}

// An order lets `min` choose among a grid's images, for a symmetry of the user's own.
std::optional<Relation> GridEntity::compare(Interpreter& /*interpreter*/, const Object& a,
                                            const Object& b) const {
  const auto* x = a.as<GridEntity>();
  const auto* y = b.as<GridEntity>();
  if (x == nullptr || y == nullptr) return std::nullopt;
  return relation_from(std::tie(x->board_.rows, x->board_.columns, x->board_.cells) <=>
                       std::tie(y->board_.rows, y->board_.columns, y->board_.cells));
}

std::optional<Object> GridEntity::items(Engine& engine, const Object& /*self*/) const {
  Objects rows;
  make_room(engine.guard(), rows, board_.rows);
  for (std::size_t index = 0; index < board_.rows; ++index)
    rows.push_back(Object::ascii(row(index)));
  return rows;
}

std::optional<bool> GridEntity::contains(Interpreter& interpreter, const Object& /*self*/,
                                         const Object& item) const {
  if (item.is_string()) {
    for (std::size_t index = 0; index < board_.rows; ++index) {
      if (find_text(row(index), item.text()) != std::string_view::npos) return true;
    }
    return false;
  }
  const std::optional<Square> square = square_of(interpreter.engine(), item);
  if (!square) interpreter.reject("what is looked for in a grid", "a square or a string", item);
  return square->index_on(board_).has_value();
}

std::optional<Object> GridEntity::item(Interpreter& interpreter, const Object& /*self*/,
                                       const Object& index) const {
  const std::optional<Square> square =
      index.is(Object::Kind::list) ? square_of(interpreter.engine(), index) : std::nullopt;
  if (square) {
    const std::optional<std::size_t> cell = square->index_on(board_);
    return Object::ascii({cell ? &board_.cells[*cell] : &wall_symbol, 1});
  }
  if (!index.is_game()) {
    interpreter.reject("an index of a grid", "a square [row, column], or a row's number", index);
  }
  const Integer number = interpreter.integer(index, "a row's number");
  if (number < 1 || number > board_.rows) {
    throw Error(fmt::format("there is no row {}: the grid has {}", interpreter.describe(index),
                            counted(board_.rows, "row")));
  }
  return Object::ascii(row(static_cast<std::size_t>(number.word() - 1)));
}

bool GridEntity::set_item(Interpreter& interpreter, Object& self, const Object& index,
                          const Object& item) const {
  const std::optional<Square> square =
      index.is(Object::Kind::list) ? square_of(interpreter.engine(), index) : std::nullopt;
  if (!square) interpreter.reject("what is changed in a grid", a_square, index);
  const std::size_t cell = index_on(board_, *square);
  const std::optional<char> symbol = symbol_of(item);
  if (!symbol) reject_symbol(interpreter, "what is put on a square", item);
  if (!self.is_sole_owner()) self = Object::make<GridEntity>(board_);
  self.box<GridEntity>().board_.cells[cell] = *symbol;
  return true;
}

std::optional<std::string> GridEntity::packed(std::size_t most) const {
  if (board_.cells.size() / 8 > most) return std::nullopt;
  std::string bytes;
  append_count(board_.rows, bytes);
  append_count(board_.columns, bytes);
  pack_symbols(board_.cells, bytes);
  if (bytes.size() > most) return std::nullopt;
  return bytes;
}

Object GridEntity::unpack(std::string_view bytes) {
  boards::Board board;
  board.rows = static_cast<std::size_t>(read_count(bytes));
  board.columns = static_cast<std::size_t>(read_count(bytes));
  board.cells = unpack_symbols(bytes, board.rows * board.columns);
  return Object::make<GridEntity>(std::move(board));
}

Figure GridEntity::figure() const {
  GridFigure grid = boards::figure_of(board_, {});
  for (auto& cells : grid.rows) {
    for (GridFigure::Cell& cell : cells) cell.ink = ink_of_symbol(cell.symbol);
  }
  return grid;
}

}  // namespace upstar
