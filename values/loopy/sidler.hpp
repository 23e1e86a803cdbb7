#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "values/loopy/maker.hpp"

namespace upstar::loopy {

// A strongly connected component of a graph.
struct Component {
  Graph moves;                 // that stay inside it
  std::vector<Choices> exits;  // the values of the others, by node
};

// Finds one side of each node of a component. Say that draws go to Left: the onsides are then the
// greatest solution of the component's equations. Every estimate starts at `on` and stays at or
// above the onside, so estimates that solve the equations are the answer.
//
// Sidling, which works out one node from its options, is cheap, but may never arrive: {0|pass} goes
// through 1, ½, ¼ and so on. So the nodes that keep changing are now and then solved exactly, with
// the others held at their estimates, which also stays above the onside.
class Sidler {
 public:
  explicit Sidler(Store& store)
      : store_(store), table_(table_of(store)), maker_(store.memo<Maker>()) {}

  std::vector<Form> solve(const Component& component, Player favoured);

 private:
  std::vector<Form> solve_distinct(const Component& component);
  bool sidle(std::size_t sweeps);
  Choice choice_at(Node node, Player player);
  bool work_out(Node node);
  bool estimate(Node node, Form g);
  void find_hopeless_nodes();
  void list_best_moves(Node node, Player player, std::vector<Node>& best);
  void solve_restless_cycles(std::optional<Player> mover);
  void solve_exactly(Nodes nodes, const Graph& moves);

  Store& store_;
  const Table& table_;
  Maker& maker_;

  // Of the component in hand.
  const Component* component_ = nullptr;
  Player favoured_ = Player::left;
  Graph parents_;
  std::vector<Form> estimates_;
  bool is_given_up_ = false;  // sidling, for the exact method
  std::vector<std::uint8_t> is_stale_;
  std::vector<std::uint8_t> is_restless_;
  std::vector<std::uint8_t> is_final_;
  std::vector<Term> terms_;  // what stands for each node in the system being built
};

}  // namespace upstar::loopy
