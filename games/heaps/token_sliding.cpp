#include "games/heaps/token_sliding.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "games/grid/board.hpp"
#include "games/heaps/deferred_position.hpp"
#include "games/heaps/explain.hpp"
#include "games/heaps/heap_moves.hpp"
#include "games/short_position.hpp"
#include "values/support/errors.hpp"

namespace upstar::heaps {
namespace {

constexpr PerPlayer<char> lane_tokens{'B', 'R'};

// The column of each player's token, from 0.
using Lane = PerPlayer<std::size_t>;

std::size_t gap_of(const Lane& lane) {
  return std::max(lane.left, lane.right) - std::min(lane.left, lane.right) - 1;
}

// Either player can narrow a gap by any amount, so this is Nim on the gaps.
class TokenSlidingPosition final : public ShortPosition {
 public:
  TokenSlidingPosition(std::vector<Lane> lanes, std::size_t width)
      : lanes_(std::move(lanes)), width_(width) {}

  Moves moves(Engine& engine, Player player) const override {
    const RulesPtr nim = nim_rules();
    return slides(engine, player,
                  [&](std::size_t gap) { return all_moves(engine.guard(), *nim, gap); });
  }

  std::optional<Moves> find_winning_moves(Engine& engine, Player player,
                                          Value rest) const override {
    const WinningValues wanted(engine.store(), player, rest);
    const RulesPtr nim = nim_rules();
    const std::size_t total = nim_sum();
    return slides(engine, player, [&](std::size_t gap) {
      return moves_to_values(engine, nim, gap, wanted.beside(total ^ gap));
    });
  }

  std::string form(Engine& /*engine*/, Notation /*notation*/) const override {
    std::string board;
    for (const Lane& lane : lanes_) {
      if (!board.empty()) board += '|';
      const std::size_t start = board.size();
      board.append(width_, '.');
      for (const Player player : players) board[start + lane[player]] = lane_tokens[player];
    }
    return fmt::format("token_sliding(\"{}\")", board);
  }

  std::optional<bool> impartiality(Engine& /*engine*/) const override { return true; }

  Positions parts(Engine& /*engine*/) const override {
    Positions all;
    if (lanes_.size() == 1) return all;
    for (const Lane& lane : lanes_) {
      all.push_back(std::make_shared<TokenSlidingPosition>(std::vector{lane}, width_));
    }
    return all;
  }

  std::optional<Integer> nim_heap(Engine& /*engine*/) const override {
    return lanes_.size() == 1 ? std::optional<Integer>(gap_of(lanes_[0])) : std::nullopt;
  }

  bool explain(Working& working) const override {
    working.step("nim",
                 "Either player can narrow the gap in a lane by any amount, so each lane is a Nim "
                 "heap the size of its gap.");
    NimParts gaps{.measure = "gap", .are_moves_shared = false};
    for (const Lane& lane : lanes_) {
      gaps.labels.push_back(fmt::format("lane {}", gaps.labels.size() + 1));
      gaps.values.emplace_back(gap_of(lane));
    }
    explain_by_nim_sum(working, *this, gaps);
    return true;
  }

  std::vector<Figure> figures(Engine& /*engine*/, Notation /*notation*/) const override {
    GridFigure grid;
    for (const Lane& lane : lanes_) {
      auto& row = grid.rows.emplace_back(width_);
      row[lane.left] = {lane_tokens.left, Ink::blue};
      row[lane.right] = {lane_tokens.right, Ink::red};
    }
    return {grid};
  }

 private:
  std::optional<Value> find_value(Engine& engine) const override {
    return engine.store().nimber(nim_sum());
  }

  std::size_t nim_sum() const {
    std::size_t sum = 0;
    for (const Lane& lane : lanes_) sum ^= gap_of(lane);
    return sum;
  }

  Moves slides(Engine& engine, Player player, const auto& moves_in_gap) const {
    Moves all;
    for (std::size_t index = 0; index < lanes_.size(); ++index) {
      const bool is_eastward = lanes_[index][player] < lanes_[index][opponent(player)];
      for (const HeapMove& move : moves_in_gap(gap_of(lanes_[index]))) {
        engine.guard().poll();
        require_listable(all.size() + 1);
        const auto distance = static_cast<std::size_t>(move.taken.word());
        Lane lane = lanes_[index];
        lane[player] = is_eastward ? lane[player] + distance : lane[player] - distance;
        all.push_back({fmt::format("slide {} {} in lane {}", distance,
                                   is_eastward ? "east" : "west", index + 1),
                       with_lane(index, lane)});
      }
    }
    return all;
  }

  PositionPtr with_lane(std::size_t index, Lane lane) const {
    const auto make = [this, index, lane]() -> PositionPtr {
      std::vector<Lane> lanes = lanes_;
      lanes[index] = lane;
      return std::make_shared<TokenSlidingPosition>(std::move(lanes), width_);
    };
    if (lanes_.size() <= most_heaps_copied) return make();
    return deferred_position(shared_from_this(),
                             fmt::format("{} {} {}", index, lane.left, lane.right), make);
  }

  // The form has every square of every lane.
  std::string identity_key(Engine& /*engine*/) const override {
    std::string key = fmt::format("%lanes {}", width_);
    for (const Lane& lane : lanes_) key += fmt::format(" {} {}", lane.left, lane.right);
    return key;
  }

  std::vector<Lane> lanes_;
  std::size_t width_;
};

Lane read_lane(std::string_view row, std::size_t number) {
  Lane lane;
  for (const Player player : players) {
    const char token = lane_tokens[player];
    lane[player] = row.find(token);
    if (lane[player] == std::string_view::npos) {
      throw Error(fmt::format("row {} has no {}; each lane needs one B and one R", number, token));
    }
    if (const auto second = row.find(token, lane[player] + 1); second != std::string_view::npos) {
      throw Error(fmt::format("row {}, column {} has a second {}; each lane needs one B and one R",
                              number, second + 1, token));
    }
  }
  return lane;
}

}  // namespace

PositionPtr token_sliding_position(std::string_view text) {
  const boards::Board board = boards::read_board(text, ".BR");
  std::vector<Lane> lanes;
  lanes.reserve(board.rows);
  for (std::size_t row = 0; row < board.rows; ++row) {
    lanes.push_back(read_lane(board.cells.substr(row * board.columns, board.columns), row + 1));
  }
  return std::make_shared<TokenSlidingPosition>(std::move(lanes), board.columns);
}

}  // namespace upstar::heaps
