#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "games/grid/board.hpp"
#include "games/grid/geometry.hpp"
#include "lang/runtime/call.hpp"
#include "lang/runtime/drawable.hpp"

// Grids, their squares, and the directions between those.
namespace upstar {

// What `grid` gives. Its items are its rows.
class GridEntity final : public Entity, public Drawable {
 public:
  explicit GridEntity(boards::Board board) : board_(std::move(board)) {}

  const boards::Board& board() const { return board_; }
  // The rows, with a bar between each two.
  std::string rows_text() const;

  std::string_view noun() const override { return "a grid"; }
  std::string description(Engine& engine, const Object& self, Notation notation) const override;
  void write(Printer& out, const Object& self) const override;
  bool has_latex() const override { return true; }
  bool equals(Engine& engine, const Object& a, const Object& b, By by) const override;
  std::uint64_t hash(Engine& engine, const Object& self, By by) const override;
  std::optional<Relation> compare(Interpreter& interpreter, const Object& a,
                                  const Object& b) const override;
  std::optional<Object> items(Engine& engine, const Object& self) const override;
  std::optional<bool> contains(Interpreter& interpreter, const Object& self,
                               const Object& item) const override;
  std::optional<Object> item(Interpreter& interpreter, const Object& self,
                             const Object& index) const override;
  bool set_item(Interpreter& interpreter, Object& self, const Object& index,
                const Object& item) const override;
  Figure figure() const override;

  // Bytes that only grids of this form give. Nothing if they would be more than `most`.
  std::optional<std::string> packed(std::size_t most) const;
  static Object unpack(std::string_view bytes);

 private:
  std::string_view row(std::size_t index) const {
    return std::string_view(board_.cells).substr(index * board_.columns, board_.columns);
  }
  void write_latex(Printer& out) const;

  boards::Board board_;
};

// A string or a grid: what Argument::board() takes.
inline bool is_board(const Argument& argument) {
  return argument.is_string() || argument.as<GridEntity>() != nullptr;
}

// The language writes it [row, column], counting from 1. It may lie off the board.
struct Square {
  std::int64_t row = 0;
  std::int64_t column = 0;

  // Among the cells.
  std::optional<std::size_t> index_on(const boards::Board& board) const {
    const auto down = static_cast<std::uint64_t>(row) - 1;
    const auto across = static_cast<std::uint64_t>(column) - 1;
    if (down >= board.rows || across >= board.columns) return std::nullopt;
    return static_cast<std::size_t>(down * board.columns + across);
  }
  Square operator+(boards::Direction step) const { return {row + step.down, column + step.across}; }
};

inline constexpr std::string_view a_square = "a square [row, column]";

std::optional<Square> square_of(Engine& engine, const Object& object);
Object object_of(Engine& engine, Square square);
// The index of a square that must be on the board, or else an Error.
std::size_t index_on(const boards::Board& board, Square square);

// A string of one symbol.
std::optional<char> symbol_of(const Object& object);
[[noreturn]] void reject_symbol(Interpreter& interpreter, std::string_view role,
                                const Object& object);

// What `north` and `direction` give. It adds to a square, and to another direction.
class DirectionEntity final : public Entity {
 public:
  // Throws Error for a step of more than a million squares.
  static Object of(const Integer& down, const Integer& across);
  explicit DirectionEntity(boards::Direction step) : step_(step) {}

  boards::Direction step() const { return step_; }

  std::string_view noun() const override { return "a direction"; }
  void write(Printer& out, const Object& self) const override;
  bool has_latex() const override { return true; }
  std::optional<Object> apply(Interpreter& interpreter, syntax::Infix operation, const Object& a,
                              const Object& b) const override;
  std::optional<Object> apply_prefix(Interpreter& interpreter, syntax::Prefix operation,
                                     const Object& self) const override;

 private:
  boards::Direction step_;
};

}  // namespace upstar
