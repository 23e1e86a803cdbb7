#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <vector>

#include "games/hackenbush/block_table.hpp"
#include "games/hackenbush/block_tree.hpp"
#include "games/hackenbush/blue_red_theory.hpp"
#include "games/hackenbush/redwood.hpp"

namespace upstar::hackenbush {

// Values blue-red blocks. Each is a number, so it can be found by asking whether it lies above or
// below a few others, and one good move settles such a question without a look at the rest.
// Use the Evaluator's.
class BlueRedSearch {
 public:
  explicit BlueRedSearch(Engine& engine) : engine_(engine), table_(engine), redwood_(engine) {}

  Dyadic value(const NumberBlock& block);

  // Whether a blue-red graph is at least as good for the player as the target. Unless the two are
  // close, this is far quicker than the value.
  bool reaches(Player player, const Graph& graph, const Dyadic& target);

  std::size_t size() const { return table_.size() + redwood_.size(); }

 private:
  // An option reaches the parent's target exactly when `block` reaches this one.
  struct Question {
    NumberBlock block;
    Dyadic target;
    double promise = 0;
  };
  // Space for taking a block apart, which lasts while the blocks inside it are valued.
  struct Bench {
    BlockTree tree;
    Extractor extract;
    std::vector<Dyadic> loads;
    NumberBlock inner;
    std::vector<bool> is_on_bridges;
    // From the main block, the largest with cycles that only bridges hold up, down to the ground.
    std::vector<BlockIndex> path;

    void find_main_path();
  };
  class Lease;

  Bounds& bounds_of(const NumberBlock& block);
  // Whether the block is strictly better than the target, for the player.
  bool beats(Player player, const NumberBlock& block, Bounds& known, const Dyadic& target);
  bool has_option_reaching(Player player, const NumberBlock& block, Bounds& known,
                           const Dyadic& target);
  // Asks the most promising first.
  bool is_any_reached(Player player, const std::vector<Question>& open);
  // Whether the answer is plainly yes. If it is not plain, the question joins `open`.
  bool is_plainly_reached(Player player, const NumberBlock& block, const Dyadic& target,
                          std::vector<Question>& open);
  bool cut_plainly_reaches(Player player, const NumberBlock& block, EdgeIndex cut, Bounds& known,
                           Dyadic target, std::vector<Question>& open);
  // Adds each block that is not on the bench's path to the load of its base.
  void settle_side_blocks(const Graph& graph, Bench& bench);

  Engine& engine_;
  BlockTable<Bounds*> table_;
  std::deque<Bounds> bounds_;
  Surveyor surveyor_;
  Redwood redwood_;
  std::deque<Bench> benches_;
  std::size_t benches_in_use_ = 0;
};

}  // namespace upstar::hackenbush
