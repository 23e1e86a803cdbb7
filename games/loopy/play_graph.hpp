#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "games/position.hpp"
#include "games/presentation.hpp"
#include "values/loopy/analysis.hpp"
#include "values/support/flat_table.hpp"
#include "values/support/growing_array.hpp"

namespace upstar::loopy {

// A finding about some of the nodes of a PlayGraph.
template <class Finding>
class PerNode {
 public:
  std::optional<Finding> find(Node node) const {
    return node < findings_.size() ? findings_[node] : std::nullopt;
  }
  void keep(Node node, Finding finding) {
    if (node >= findings_.size()) findings_.resize(std::size_t{node} + 1);
    findings_[node] = finding;
  }

 private:
  std::vector<std::optional<Finding>> findings_;
};

// Numbers the positions that questions about loopy games have reached, and keeps their options and
// what was found. Options are listed when they are first needed, so a throw leaves nothing half
// made. It is Borrowed for each question, which may be asked while another is under way.
class PlayGraph {
 public:
  using State = std::uint64_t;

  // A ruleset whose positions are states, so that exploring it makes no Position.
  class Rules {
   public:
    explicit Rules(PlayGraph& graph) : graph_(graph), nodes_(graph.engine().guard()) {}
    Rules(const Rules&) = delete;
    Rules& operator=(const Rules&) = delete;
    virtual ~Rules() = default;

    virtual void add_options(State state, Player player, std::vector<Node>& options) = 0;

   protected:
    PlayGraph& graph() const { return graph_; }
    Node node_of(State state) {
      const std::optional<Node> known = nodes_.find(state);
      return known ? *known : nodes_.insert(state, new_node(state));
    }
    // For rules with a quicker way to know their states again.
    Node new_node(State state) { return graph_.add({.state = state, .rules = this}); }

   private:
    PlayGraph& graph_;
    FlatTable<State, Node> nodes_;
  };

  // A node that is no sum, and how often it comes in one.
  struct Part {
    Node node = 0;
    std::uint32_t copies = 1;
  };

  // The part of the graph that one question needs.
  struct Region {
    Graph graph;
    std::vector<Node> nodes;  // what each of its nodes is here, with the start first
  };
  // Adds a node to a region's graph as an end, or else gives false to have its options followed.
  using AddEnd = std::function<bool(Node, Graph&)>;

  explicit PlayGraph(Engine& engine) : engine_(engine), negatives_(engine.guard()) {}

  Engine& engine() const { return engine_; }
  std::size_t size() const { return entries_.size() + values_by_identity.size(); }

  // The one object of these rules for that name, made from the graph and the arguments.
  template <class Own, class... Arguments>
  Own& rules(const std::string& name, Arguments&... arguments) {
    std::unique_ptr<Rules>& kept = rules_[name];
    if (kept == nullptr) kept = std::make_unique<Own>(*this, arguments...);
    return dynamic_cast<Own&>(*kept);
  }

  Node node_of(const Position& g);
  Node negative_of(Node node);
  Node sum_of(Nodes terms);
  // The node itself, unless it is a sum.
  std::vector<Part> parts_of(Node node) const;

  bool is_short(Node node) const { return entries_[node].is_short; }
  // Whether it stands for a loopy value, whose options may not be known.
  bool is_value(Node node) const;
  // Of a short node, or such a value.
  PositionPtr position_at(Node node) const;

  // The span lasts until other options are listed.
  Nodes options(Node node, Player player);

  // All that play can reach from `start`. `subject` is named if that is too much.
  Region region(Node start, const Position& subject, const AddEnd& add_end);

  PerNode<Game> values;
  std::unordered_map<Identity, std::pair<PositionPtr, Game>, Hash> values_by_identity;
  PerNode<PerPlayer<Verdict>> normal_verdicts;
  PerNode<PerPlayer<Verdict>> misere_verdicts;
  // One node for all that play can go to and come back from.
  PerNode<Node> loops;

 private:
  enum class Kind : std::uint8_t { state, position, negative, sum };

  struct Entry {
    State state = 0;  // or else a place in positions_, the node that is negated, or one in sums_
    Rules* rules = nullptr;
    std::size_t first_option = 0;
    PerPlayer<std::uint32_t> option_counts{};
    Kind kind = Kind::state;
    bool is_short = false;
    bool has_options = false;
  };

  Node add(const Entry& entry);
  Node node_of_whole(const PositionPtr& g);
  Node node_of_parts(std::vector<Part> parts);
  void list_options(Node node);
  void add_options(Node node, Player player, std::vector<Node>& options);
  void add_options_in_sum(Node sum, Player player, std::vector<Node>& options);

  Engine& engine_;
  GrowingArray<Entry> entries_;
  GrowingArray<Node> options_;
  std::unordered_map<std::string, std::unique_ptr<Rules>> rules_;
  Positions positions_;
  std::unordered_map<Identity, Node, Hash> by_identity_;
  FlatTable<Node, Node> negatives_;
  // A sum is a string of its parts in order, each followed by its copies.
  std::unordered_map<std::u32string, Node> by_parts_;
  std::vector<const std::u32string*> sums_;
  // These two save allocations. Whoever uses one takes it away, as uses can nest.
  std::vector<Node> spare_options_;
  std::vector<Node> spare_places_;
};

// For a loopy position whose ruleset has PlayGraph::Rules. Any other is explored by its options.
class HasNode {
 public:
  // One with the same game tree.
  virtual Node node_in(PlayGraph& graph) const = 0;

 protected:
  ~HasNode() = default;
};

// The usual base of a loopy ruleset's positions.
class LoopyPosition : public Position, public HasNode, protected Presentation {
 public:
  LoopyPosition() : Position(Theory::loopy) {}

  const Presentation* presentation() const final { return this; }
};

}  // namespace upstar::loopy
