#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "games/position.hpp"
#include "tests/support/random.hpp"

// The board games straight from their rules: no bit sets, no splitting, no symmetry.
namespace upstar::test {

using Rows = std::vector<std::string>;

struct PlainRules {
  std::string name;
  std::function<PositionPtr(std::string_view)> position;
  std::function<std::vector<Rows>(const Rows&, Player)> options;
  // A board of that size, with play in about `busy` squares of it.
  std::function<Rows(Random&, int rows, int columns, int busy)> random_board;
  int most_busy;  // more would make the plain search slow
};

const std::vector<PlainRules>& all_plain_rules();

// "..#|...".
std::string board_text(const Rows& rows);

class PlainSearch {
 public:
  PlainSearch(Store& store, const PlainRules& rules) : store_(store), rules_(rules) {}
  Value value(const Rows& board);

 private:
  Store& store_;
  const PlainRules& rules_;
  std::map<Rows, Value> values_;
};

}  // namespace upstar::test
