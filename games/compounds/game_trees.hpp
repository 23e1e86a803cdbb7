#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

#include "games/positions/part_table.hpp"

namespace upstar::compounds {

// Numbers the positions that play reaches, as they are asked for. Two that have the same parts in
// another order get one number.
class GameTrees {
 public:
  using Node = char32_t;  // so that a short list of them is a string, and does not allocate

  explicit GameTrees(Engine& engine) : engine_(engine), parts_(engine) {}

  Node node_of(const Position& g);

  // Sorted, without repeats. The reference lasts as long as the table.
  const std::vector<Node>& options_of(Node node, Player player);

  // Those that have moves.
  std::vector<Node> parts_of(Node node);

  // Nothing unless every part is a Nim heap.
  std::optional<std::vector<Integer>> nim_heaps_in(Node node) const;

  std::size_t size() const { return parts_.size() + entries_.size(); }

 private:
  using Sum = positions::PartTable::Sum;

  struct Entry {
    const Sum* sum;
    PerPlayer<std::optional<std::vector<Node>>> options{};
  };

  Node node_of(const Sum& sum);

  Engine& engine_;
  positions::PartTable parts_;
  std::deque<Entry> entries_;
  std::unordered_map<Sum, Node> nodes_;
};

// Throws TooCostly past limits::game_depth.
void require_depth(std::size_t moves);

// Settles `start`, and before it all that it needs, with no recursion. The search supplies
//
//   bool is_settled(const Key&);
//   std::vector<Key> needs_of(const Key&);
//   void settle(const Key&);                 // once its needs are
template <class Key>
void settle_from_the_end(Engine& engine, Key start, auto& search) {
  std::vector<std::pair<Key, std::vector<Key>>> line;
  const auto enter = [&](Key key) {
    if (search.is_settled(key)) return;
    require_depth(line.size());
    ++engine.statistics().positions;
    std::vector<Key> needs = search.needs_of(key);
    line.emplace_back(std::move(key), std::move(needs));
  };
  for (enter(std::move(start)); !line.empty();) {
    engine.guard().poll();
    auto& [key, needs] = line.back();
    if (needs.empty()) {
      search.settle(key);
      line.pop_back();
    } else {
      Key next = std::move(needs.back());
      needs.pop_back();
      enter(std::move(next));
    }
  }
}

}  // namespace upstar::compounds
