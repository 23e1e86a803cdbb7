#include <fmt/format.h>

#include <utility>

#include "games/grid/board.hpp"
#include "games/loopy/boards.hpp"
#include "games/loopy/numbering.hpp"
#include "games/loopy/play_graph.hpp"

namespace upstar::boards {
namespace {

constexpr std::string_view backsliding_name = "backsliding_toads_and_frogs";

// Visits the two squares of each move. Toads face east, and frogs west.
void for_each_slide(std::string_view lane, Player player, auto visit) {
  const bool is_toad = player == Player::left;
  // West of the lane, the count wraps round to far east of it.
  const std::size_t ahead = is_toad ? 1 : SIZE_MAX;
  const auto holds = [&](std::size_t square, char symbol) {
    return square < lane.size() && lane[square] == symbol;
  };
  for (std::size_t from = 0; from < lane.size(); ++from) {
    if (lane[from] != (is_toad ? 'T' : 'F')) continue;
    const std::size_t to = from + (holds(from + ahead, is_toad ? 'F' : 'T') ? 2 * ahead : ahead);
    if (holds(to, '.')) visit(from, to);
    if (holds(from - ahead, '.')) visit(from, from - ahead);
  }
}

class LaneRules final : public loopy::PlayGraph::Rules {
 public:
  using Rules::Rules;

  loopy::Node node_of_lane(const std::string& lane) { return node_of(lanes_.number_of(lane)); }

  void add_options(loopy::PlayGraph::State state, Player player,
                   std::vector<loopy::Node>& options) override {
    const std::string& lane = lanes_[static_cast<std::size_t>(state)];
    std::string next = lane;
    for_each_slide(lane, player, [&](std::size_t from, std::size_t to) {
      graph().engine().guard().poll();
      std::swap(next[from], next[to]);
      options.push_back(node_of_lane(next));
      std::swap(next[from], next[to]);
    });
  }

 private:
  loopy::Numbering<std::string> lanes_;
};

// Each row is a lane of its own.
class Backsliding final : public loopy::LoopyPosition {
 public:
  explicit Backsliding(Board board) : board_(std::move(board)) {}

  Moves moves(Engine& engine, Player player) const override {
    Moves all;
    for (std::size_t row = 0; row < board_.rows; ++row) {
      for_each_slide(lane(row), player, [&](std::size_t from, std::size_t to) {
        engine.guard().poll();
        require_listable(all.size() + 1);
        Board next = board_;
        std::swap(next[{row, from}], next[{row, to}]);
        all.push_back({describe(player, row, from, to), std::make_shared<Backsliding>(next)});
      });
    }
    return all;
  }

  Positions parts(Engine& /*engine*/) const override {
    Positions lanes;
    for (std::size_t row = 0; row < board_.rows && board_.rows > 1; ++row) {
      lanes.push_back(std::make_shared<Backsliding>(Board{1, board_.columns, lane(row)}));
    }
    return lanes;
  }

  std::string form(Engine& /*engine*/, Notation /*notation*/) const override {
    return call_text(backsliding_name, board_);
  }

  loopy::Node node_in(loopy::PlayGraph& graph) const override {
    auto& rules = graph.rules<LaneRules>(std::string(backsliding_name));
    std::vector<loopy::Node> lanes;
    lanes.reserve(board_.rows);
    for (std::size_t row = 0; row < board_.rows; ++row) {
      lanes.push_back(rules.node_of_lane(lane(row)));
    }
    return graph.sum_of(lanes);
  }

 private:
  std::vector<Figure> figures(Engine& /*engine*/, Notation /*notation*/) const override {
    return {figure_of(board_, {"T", "F"})};
  }

  std::string lane(std::size_t row) const {
    return board_.cells.substr(row * board_.columns, board_.columns);
  }

  std::string describe(Player player, std::size_t row, std::size_t from, std::size_t to) const {
    const bool is_toad = player == Player::left;
    return fmt::format("{} the {}{}{} from square {} to {}",
                       from + 1 == to || to + 1 == from ? "move" : "hop", is_toad ? "toad" : "frog",
                       board_.rows > 1 ? fmt::format(" in row {}", row + 1) : "",
                       (to < from) == is_toad ? " back" : "", from + 1, to + 1);
  }

  Board board_;
};

}  // namespace

PositionPtr backsliding_toads_and_frogs(std::string_view board) {
  return std::make_shared<Backsliding>(read_board(board, ".TF"));
}

}  // namespace upstar::boards
