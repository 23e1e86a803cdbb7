#include <algorithm>
#include <numeric>

#include "values/loopy/graph.hpp"
#include "values/support/sort_unique.hpp"

namespace upstar::loopy {
namespace {

// Splits classes of nodes until the members of each have their options in the same classes. Only a
// node with an option that has changed class is looked at again.
class Refinement {
 public:
  Refinement(Guard& guard, const Graph& graph)
      : guard_(guard), graph_(graph), classes_(graph.size()), sizes_{graph.size()} {}

  std::vector<Node> run(std::span<const std::uint64_t> labels) {
    const Graph back = reversed(guard_, graph_);
    std::vector<Node> pending(graph_.size());
    std::iota(pending.begin(), pending.end(), 0);
    while (!pending.empty()) {
      describe(pending, labels);
      pending.clear();
      for (const Node node : split()) {
        pending.insert(pending.end(), back.options(node).begin(), back.options(node).end());
      }
      sort_unique(pending);
    }
    return std::move(classes_);
  }

 private:
  // A node's class, its label, and the classes of its options.
  struct Description {
    Node node;
    std::size_t start;
    std::size_t size;
  };

  Nodes words_of(const Description& description) const {
    return Nodes(words_).subspan(description.start, description.size);
  }

  void describe(Nodes nodes, std::span<const std::uint64_t> labels) {
    descriptions_.clear();
    words_.clear();
    std::vector<Node> options;
    for (const Node node : nodes) {
      guard_.poll();
      const std::size_t start = words_.size();
      words_.insert(words_.end(), {classes_[node], static_cast<Node>(labels[node] >> 32U),
                                   static_cast<Node>(labels[node])});
      for (const Player player : players) {
        options.clear();
        for (const Node option : graph_.options(node, player)) options.push_back(classes_[option]);
        sort_unique(options);
        words_.push_back(static_cast<Node>(options.size()));
        words_.insert(words_.end(), options.begin(), options.end());
      }
      descriptions_.push_back({node, start, words_.size() - start});
    }
    std::ranges::sort(descriptions_, [&](const Description& a, const Description& b) {
      guard_.poll();
      return std::ranges::lexicographical_compare(words_of(a), words_of(b));
    });
  }

  // Gives the nodes that have moved to a new class.
  std::vector<Node> split() {
    using Run = std::span<const Description>;
    std::vector<Node> moved;
    std::vector<Run> runs;
    for (Run rest = descriptions_; !rest.empty();) {
      const Node old_class = words_of(rest.front()).front();
      std::size_t described = 0;
      runs.clear();
      while (!rest.empty() && words_of(rest.front()).front() == old_class) {
        const auto end = std::ranges::find_if_not(rest, [&](const Description& other) {
          return std::ranges::equal(words_of(other), words_of(rest.front()));
        });
        runs.emplace_back(rest.begin(), end);
        described += runs.back().size();
        rest = rest.subspan(runs.back().size());
      }
      // Members that were not described keep the class. Failing those, the most do.
      if (described == sizes_[old_class])
        runs.erase(std::ranges::max_element(runs, {}, &Run::size));
      for (const Run run : runs) {
        for (const Description& member : run) {
          classes_[member.node] = static_cast<Node>(sizes_.size());
          moved.push_back(member.node);
        }
        sizes_[old_class] -= run.size();
        sizes_.push_back(run.size());
      }
    }
    return moved;
  }

  Guard& guard_;
  const Graph& graph_;
  std::vector<Node> classes_;
  std::vector<std::size_t> sizes_;
  std::vector<Description> descriptions_;
  std::vector<Node> words_;
};

}  // namespace

std::vector<Node> twin_classes(Guard& guard, const Graph& graph,
                               std::span<const std::uint64_t> labels) {
  return Refinement(guard, graph).run(labels);
}

}  // namespace upstar::loopy
