#include <array>
#include <utility>

#include "lang/builtins/places.hpp"
#include "lang/runtime/registry.hpp"
#include "lang/runtime/sequences.hpp"

namespace upstar {
namespace {

Object make_grid(Call& call) {
  if (call.count() == 1) {
    if (is_board(call[0])) return GridPlaces(call).whole();
    if (!call[0].is_list())
      call[0].reject("a board, a list of rows, or a number of rows and columns");
    std::string text;
    for (const Argument row : call[0].list()) append_text(call.guard(), text, row.string() + "|");
    return Object::make<GridEntity>(boards::read_board(text, every_symbol));
  }
  const std::size_t rows = call[0].size();
  boards::Board board = boards::empty_board(call.guard(), rows, call[1].size());
  if (call.has(2)) board.cells.assign(board.cells.size(), symbol_argument(call, 2));
  return Object::make<GridEntity>(std::move(board));
}

template <boards::Image image>
Object grid_image(Call& call) {
  return Object::make<GridEntity>(boards::image_of(GridPlaces(call).board(), image));
}

Object ray_of_squares(Call& call) {
  const GridPlaces map(call);
  const std::optional<Square> start = square_of(call.engine(), call[1].object());
  if (!start) call[1].reject(a_square);
  const auto* direction = exactly<DirectionEntity>(call.objects()[2]);
  if (direction == nullptr) call[2].reject("a direction");
  const boards::Direction step = direction->step();
  if (step.down == 0 && step.across == 0) {
    throw Error("a ray needs a direction that leaves the square, not direction(0, 0)");
  }
  const Symbols open(call.has(3) ? symbols_argument(call, 3) : ".");
  Objects squares;
  for (Square square = *start + step;; square = square + step) {
    call.guard().poll();
    const std::optional<std::size_t> index = square.index_on(map.board());
    if (!index || !open.has(map.symbols()[*index])) return squares;
    append_item(call.guard(), squares, object_of(call.engine(), square));
  }
}

template <boards::Direction step>
Object one_direction(Call& /*call*/) {
  return Object::make<DirectionEntity>(step);
}

template <const auto& steps>
Object list_of_directions(Call& /*call*/) {
  Objects directions;
  for (const boards::Direction step : steps) {
    directions.push_back(Object::make<DirectionEntity>(step));
  }
  return directions;
}

constexpr auto grid_builtins = std::to_array<Builtin>({
    {.name = "grid",
     .signature = "grid(board)\ngrid(rows, columns)\ngrid(rows, columns, symbol)",
     .help = "A board with a symbol on each square: . is empty, and # is a wall. A square is [row, "
             "column]; b[square] is its symbol, or # off the board, and b[n] is a row. A grid "
             "serves wherever a board does.",
     .example = R"(b = grid("x.|.o"); [b[[2, 2]], b[1], grid(1, 3)])",
     .result = R"(["o", "x.", grid("...")])",
     .arity = {1, 3},
     .body = make_grid,
     .is_literal = true},
    {.name = "row_count",
     .signature = "row_count(b)",
     .help = "The number of rows in a grid.",
     .example = "row_count(grid(2, 3))",
     .result = "2",
     .arity = {1},
     .body = [](Call& call) -> Object { return GridPlaces(call).board().rows; }},
    {.name = "column_count",
     .signature = "column_count(b)",
     .help = "The number of columns in a grid.",
     .example = "column_count(grid(2, 3))",
     .result = "3",
     .arity = {1},
     .body = [](Call& call) -> Object { return GridPlaces(call).board().columns; }},
    {.name = "mirror",
     .signature = "mirror(b)",
     .help = "A grid with east for west.",
     .example = R"(mirror(grid("ab|cd")))",
     .result = R"(grid("ba|dc"))",
     .arity = {1},
     .body = grid_image<boards::Image{.is_mirrored = true}>},
    {.name = "flip",
     .signature = "flip(b)",
     .help = "A grid with north for south.",
     .example = R"(flip(grid("ab|cd")))",
     .result = R"(grid("cd|ab"))",
     .arity = {1},
     .body = grid_image<boards::Image{.is_flipped = true}>},
    {.name = "transpose",
     .signature = "transpose(b)",
     .help = "A grid with rows for columns.",
     .example = R"(transpose(grid("ab|cd")))",
     .result = R"(grid("ac|bd"))",
     .arity = {1},
     .body = grid_image<boards::Image{.is_transposed = true}>},
    {.name = "ray",
     .signature = "ray(b, square, direction)\nray(b, square, direction, symbols)",
     .help =
         "The squares that a piece passes as it slides from a square. It goes on while they are "
         "empty, or show one of the symbols.",
     .example = R"(ray(grid("x..o."), [1, 1], east))",
     .result = "[[1, 2], [1, 3]]",
     .arity = {3, 4},
     .body = ray_of_squares},
    {.name = "direction",
     .signature = "direction(down, across)",
     .help = "A step of so many rows and columns. It can be added to a square or a direction, "
             "negated, and multiplied by an integer.",
     .example = "[[1, 1] + direction(2, 1), 2 * south + east]",
     .result = "[[3, 2], direction(2, 1)]",
     .arity = {2},
     .body =
         [](Call& call) {
           const Integer down = call[0].integer();
           return DirectionEntity::of(down, call[1].integer());
         },
     .is_literal = true},
    {.name = "north",
     .signature = "north",
     .help = "The direction up a grid.",
     .example = "[2, 2] + north",
     .result = "[1, 2]",
     .arity = constant,
     .body = one_direction<boards::north>,
     .is_literal = true},
    {.name = "south",
     .signature = "south",
     .help = "The direction down a grid.",
     .example = "[2, 2] + south",
     .result = "[3, 2]",
     .arity = constant,
     .body = one_direction<boards::south>,
     .is_literal = true},
    {.name = "east",
     .signature = "east",
     .help = "The direction to the right on a grid.",
     .example = "[2, 2] + east",
     .result = "[2, 3]",
     .arity = constant,
     .body = one_direction<boards::east>,
     .is_literal = true},
    {.name = "west",
     .signature = "west",
     .help = "The direction to the left on a grid.",
     .example = "[2, 2] + west",
     .result = "[2, 1]",
     .arity = constant,
     .body = one_direction<boards::west>,
     .is_literal = true},
    {.name = "rook_directions",
     .signature = "rook_directions",
     .help = "The four directions along rows and columns.",
     .example = "rook_directions",
     .result = "[north, west, east, south]",
     .arity = constant,
     .body = list_of_directions<boards::rook_directions>},
    {.name = "queen_directions",
     .signature = "queen_directions",
     .help = "The eight directions along rows, columns and diagonals.",
     .example = "len(neighbours(grid(3, 3), [1, 1], queen_directions))",
     .result = "3",
     .arity = constant,
     .body = list_of_directions<boards::queen_directions>},
});

}  // namespace

void add_grid_builtins(Registry& registry) { registry.add("Grids and graphs", grid_builtins); }

}  // namespace upstar
