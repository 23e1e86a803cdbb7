#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "games/hackenbush/block_table.hpp"
#include "games/hackenbush/block_tree.hpp"
#include "games/hackenbush/blue_red_search.hpp"
#include "games/hackenbush/load.hpp"

namespace upstar::hackenbush {

// How a block is valued, once all that it carries has been.
enum class Principle : std::uint8_t {
  colon,          // a single edge
  fusion,         // green cycles that carry nimbers
  arch,           // one blue-red cycle that carries no numbers
  number_search,  // any other blue-red block
  mountain,       // a mixed block that splits into a mountain and a jungle
  search,         // a mixed block that stands on green edges alone
};

// Which principle settled which block.
struct Record {
  struct Entry {
    Principle principle = Principle::colon;
    Value carried;  // the sum of the loads, for the first three principles
    Value value;
  };

  // The caller names the blocks to record, since on a deep tree all their values would not fit.
  std::map<BlockIndex, Entry> entries;
  // The block being worked on, which after a failure is the one to blame.
  BlockIndex current = none;
  bool is_adding = false;  // its value to the load of its base
};

// Values pictures from the twigs down, a block at a time. By the colon principle, all that stands
// on a vertex matters to the block below only through its value. Use Borrowed<Evaluator>.
class Evaluator {
 public:
  explicit Evaluator(Engine& engine)
      : engine_(engine), store_(engine.store()), table_(engine), blue_red_(engine) {}

  Value value(const Graph& graph, const BlockTree& tree, Record& record);

  BlueRedSearch& blue_red() { return blue_red_; }
  std::size_t size() const { return table_.size() + blue_red_.size(); }

 private:
  using Block = Loaded<Load>;
  using Loads = std::vector<Load>;

  // Moves every load down to the ground.
  void settle(const Graph& graph, const BlockTree& tree, Loads& loads, Record* record = nullptr);
  Load settle(Block block, Principle principle);
  Load by_numbers(Block block);
  Load by_terrain(Block block);
  Load by_search(Block block);
  Value by_moves(const Block& block);

  Engine& engine_;
  Store& store_;
  BlockTable<Value> table_;
  BlueRedSearch blue_red_;
};

}  // namespace upstar::hackenbush
