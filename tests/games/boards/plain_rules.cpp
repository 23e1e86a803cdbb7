#include "tests/games/boards/plain_rules.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <initializer_list>

#include "games/boards/colouring/colouring.hpp"
#include "games/boards/rulesets.hpp"

namespace upstar::test {
namespace {

using Options = std::vector<Rows>;

struct Square {
  int row;
  int column;
  Square operator+(Square other) const { return {row + other.row, column + other.column}; }
};
constexpr Square down{1, 0};
constexpr Square rightwards{0, 1};
constexpr Square leftwards{0, -1};
constexpr std::array<Square, 4> sides = {{{-1, 0}, down, leftwards, rightwards}};

// A space off the board.
char at(const Rows& board, Square square) {
  const bool is_inside = square.row >= 0 && square.row < std::ssize(board) && square.column >= 0 &&
                         square.column < std::ssize(board[square.row]);
  return is_inside ? board[square.row][square.column] : ' ';
}

Rows changed(Rows board, std::initializer_list<std::pair<Square, char>> changes) {
  for (const auto& [square, symbol] : changes) board[square.row][square.column] = symbol;
  return board;
}

std::vector<Square> showing(const Rows& board, std::string_view symbols) {
  std::vector<Square> squares;
  for (int row = 0; row < std::ssize(board); ++row) {
    for (auto column = board[row].find_first_of(symbols); column != std::string::npos;
         column = board[row].find_first_of(symbols, column + 1)) {
      squares.push_back({row, static_cast<int>(column)});
    }
  }
  return squares;
}

template <class Thing>
Thing of(Player player, Thing lefts, Thing rights) {
  return player == Player::left ? lefts : rights;
}

Options domineering_options(const Rows& board, Player player) {
  Options options;
  for (const Square first : showing(board, ".")) {
    const Square second = first + of(player, down, rightwards);
    if (at(board, second) == '.') options.push_back(changed(board, {{first, '#'}, {second, '#'}}));
  }
  return options;
}

Options cram_options(const Rows& board, Player /*player*/) {
  Options options = domineering_options(board, Player::left);
  for (const Rows& option : domineering_options(board, Player::right)) options.push_back(option);
  return options;
}

bool has_liberty(Rows board, Square stone) {
  const char colour = at(board, stone);
  for (std::vector<Square> group = {stone}; !group.empty();) {
    const Square square = group.back();
    group.pop_back();
    board[square.row][square.column] = '#';
    for (const Square side : sides) {
      if (at(board, square + side) == '.') return true;
      if (at(board, square + side) == colour) group.push_back(square + side);
    }
  }
  return false;
}

Options nogo_options(const Rows& board, Player player) {
  Options options;
  for (const Square square : showing(board, ".")) {
    const Rows next = changed(board, {{square, of(player, 'x', 'o')}});
    const auto breathes = [&](Square stone) { return has_liberty(next, stone); };
    if (std::ranges::all_of(showing(next, "xo"), breathes)) options.push_back(next);
  }
  return options;
}

Options konane_options(const Rows& board, Player player) {
  Options options;
  for (const Square start : showing(board, of(player, "x", "o"))) {
    for (const Square side : sides) {
      Rows next = board;
      for (Square from = start;
           at(next, from + side) == of(player, 'o', 'x') && at(next, from + side + side) == '.';
           from = from + side + side) {
        next =
            changed(next, {{from, '.'}, {from + side, '.'}, {from + side + side, at(next, from)}});
        options.push_back(next);
      }
    }
  }
  return options;
}

Options clobber_options(const Rows& board, Player player) {
  Options options;
  for (const Square from : showing(board, of(player, "x", "o"))) {
    for (const Square side : sides) {
      if (at(board, from + side) != of(player, 'o', 'x')) continue;
      options.push_back(changed(board, {{from, '.'}, {from + side, at(board, from)}}));
    }
  }
  return options;
}

std::vector<Square> queen_moves(const Rows& board, Square from) {
  std::vector<Square> squares;
  for (const int rows : {-1, 0, 1}) {
    for (const int columns : {-1, 0, 1}) {
      const Square step{rows, columns};
      for (Square to = from + step; at(board, to) == '.'; to = to + step) squares.push_back(to);
    }
  }
  return squares;
}

Options amazons_options(const Rows& board, Player player) {
  Options options;
  for (const Square from : showing(board, of(player, "x", "o"))) {
    for (const Square to : queen_moves(board, from)) {
      const Rows moved = changed(board, {{from, '.'}, {to, at(board, from)}});
      for (const Square burnt : queen_moves(moved, to)) {
        options.push_back(changed(moved, {{burnt, '#'}}));
      }
    }
  }
  return options;
}

Options toads_options(const Rows& board, Player player) {
  Options options;
  const Square step = of(player, rightwards, leftwards);
  for (const Square from : showing(board, of(player, "T", "F"))) {
    const Square to =
        at(board, from + step) == of(player, 'F', 'T') ? from + step + step : from + step;
    if (at(board, to) == '.')
      options.push_back(changed(board, {{from, '.'}, {to, at(board, from)}}));
  }
  return options;
}

Options ski_options(const Rows& board, Player player) {
  Options options;
  const Square step = of(player, rightwards, leftwards);
  for (const Square from : showing(board, of(player, "Ll", "Rr"))) {
    const char skier = at(board, from);
    Square to = from + step;
    for (; at(board, to) == '.'; to = to + step) {
      options.push_back(changed(board, {{from, '.'}, {to, skier}}));
    }
    if (at(board, to) == ' ') options.push_back(changed(board, {{from, '.'}}));
    const char slipper = of(player, 'r', 'l');
    if (std::isupper(skier) != 0 && std::tolower(at(board, from + down)) == slipper &&
        at(board, from + down + down) == '.') {
      options.push_back(
          changed(board, {{from, '.'}, {from + down, slipper}, {from + down + down, skier}}));
    }
  }
  return options;
}

// Only the first car of a bumper-to-bumper queue can move.
Options traffic_options(const Rows& board, Player player) {
  Options options;
  const Square step = of(player, down, rightwards);
  for (const Square back : showing(board, of(player, "V", "H"))) {
    const char car = at(board, back);
    if (at(board, back + step) == car && at(board, back + step + step) == '.') {
      options.push_back(changed(board, {{back, '.'}, {back + step + step, car}}));
    }
  }
  return options;
}

Options toppling_options(const Rows& board, Player player) {
  Options options;
  for (const Square domino : showing(board, of(player, "LE", "RE"))) {
    options.push_back({board[0].substr(0, domino.column)});
    options.push_back({board[0].substr(domino.column + 1)});
  }
  return options;
}

// The neighbours of the coloured square are no longer open to `barred`.
Options colouring_options(const Rows& board, Player player, Player barred) {
  Options options;
  for (const Square square : showing(board, of(player, ".L", ".R"))) {
    Rows next = changed(board, {{square, '#'}});
    for (const Square side : sides) {
      const char near = at(board, square + side);
      if (near == '.') next = changed(next, {{square + side, of(barred, 'R', 'L')}});
      if (near == of(barred, 'L', 'R')) next = changed(next, {{square + side, '#'}});
    }
    options.push_back(next);
  }
  return options;
}

// Scatters `symbols` along a random walk, which now and then jumps, over a board of `background`.
auto scattered(char background, std::string_view symbols) {
  return [=](Random& random, int rows, int columns, int busy) {
    Rows board(rows, std::string(columns, background));
    Square square{-2, -2};
    for (int steps = 0, filled = 0; filled < busy && steps < 10 * busy; ++steps) {
      const Square next = square + random.pick(sides);
      if (steps == 0 || random.one_in(12)) {
        square = {random.between(0, rows - 1), random.between(0, columns - 1)};
      } else if (at(board, next) != ' ') {
        square = next;
      }
      if (at(board, square) != background) continue;
      board[square.row][square.column] = random.pick(symbols);
      ++filled;
    }
    return board;
  };
}

// Each lane is a stretch of play, between toads and frogs that have reached their ends.
Rows random_lanes(Random& random, int rows, int columns, int busy) {
  Rows board(rows, std::string(columns, 'F'));
  for (int lane = 0; lane < 2; ++lane) {
    std::string& row = board[random.between(0, rows - 1)];
    const int length = std::min(columns, lane == 0 ? busy : 3);
    const int start = random.between(0, columns - length);
    row = std::string(start, 'F') + std::string(columns - start, 'T');
    for (int column = start; column < start + length; ++column) {
      row[column] =
          random.pick(std::string_view(2 * (column - start) < length ? "TTF.." : "TFF.."));
    }
  }
  return board;
}

// Cars and skiers start near the end of their run, which keeps play short on a large board.
Rows random_traffic(Random& random, int rows, int columns, int busy) {
  Rows board(rows, std::string(columns, '.'));
  for (int car = 0; car < busy; ++car) {
    const Square back{random.between(std::max(0, rows - 5), rows - 1),
                      random.between(std::max(0, columns - 5), columns - 1)};
    const Player owner = random.pick(players);
    const Square front = back + of(owner, down, rightwards);
    if (at(board, back) != '.' || at(board, front) != '.') continue;
    board = changed(board, {{back, of(owner, 'V', 'H')}, {front, of(owner, 'V', 'H')}});
  }
  return board;
}

Rows random_stones(Random& random, int rows, int columns, int busy) {
  Rows board = scattered('#', "....xo")(random, rows, columns, busy);
  for (const Square stone : showing(board, "xo")) {
    if (!has_liberty(board, stone)) board = changed(board, {{stone, '.'}});
  }
  return board;
}

Rows random_slope(Random& random, int rows, int columns, int busy) {
  Rows board(rows, std::string(std::min(columns, 4), '.'));
  for (int skier = 0; skier < busy; ++skier) {
    std::string& row = board[random.between(0, std::min(rows, 4) - 1)];
    row[random.between(0, static_cast<int>(row.size()) - 1)] =
        random.pick(std::string_view("LLRRlr"));
  }
  return board;
}

Rows random_dominoes(Random& random, int /*rows*/, int /*columns*/, int busy) {
  std::string row;
  for (int domino = 0; domino < busy; ++domino) row += random.pick(std::string_view("LLRRE"));
  return {row};
}

PlainRules colouring_rules(const std::string& name, boards::Colouring game) {
  return {name, [=](std::string_view board) { return boards::colouring_position(game, board); },
          [=](const Rows& board, Player player) {
            return colouring_options(board, player,
                                     game == boards::Colouring::col ? player : opponent(player));
          },
          scattered('#', "....LR"), 7};
}

using FromText = PositionPtr (*)(std::string_view);

}  // namespace

const std::vector<PlainRules>& all_plain_rules() {
  static const std::vector<PlainRules> all = {
      {"domineering", FromText{boards::domineering}, domineering_options, scattered('#', "."), 14},
      {"cram", FromText{boards::cram}, cram_options, scattered('#', "."), 14},
      {"clobber", FromText{boards::clobber}, clobber_options, scattered('.', "xo"), 9},
      {"nogo", FromText{boards::nogo}, nogo_options, random_stones, 8},
      {"konane", boards::konane, konane_options, scattered('.', "xo"), 10},
      {"amazons", boards::amazons, amazons_options, scattered('#', "......xo"), 7},
      {"toads_and_frogs", boards::toads_and_frogs, toads_options, random_lanes, 10},
      {"ski_jumps", boards::ski_jumps, ski_options, random_slope, 4},
      {"traffic_jam", FromText{boards::traffic_jam}, traffic_options, random_traffic, 8},
      {"toppling_dominoes", boards::toppling_dominoes, toppling_options, random_dominoes, 12},
      colouring_rules("col", boards::Colouring::col),
      colouring_rules("snort", boards::Colouring::snort),
  };
  return all;
}

std::string board_text(const Rows& rows) {
  std::string text;
  for (const std::string& row : rows) text += (text.empty() ? "" : "|") + row;
  return text;
}

Value PlainSearch::value(const Rows& board) {
  if (const auto known = values_.find(board); known != values_.end()) return known->second;
  PerPlayer<std::vector<Value>> options;
  for (const Player player : players) {
    for (const Rows& option : rules_.options(board, player))
      options[player].push_back(value(option));
  }
  return values_[board] = store_.make(options.left, options.right);
}

}  // namespace upstar::test
