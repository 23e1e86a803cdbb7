#include "values/loopy/analysis.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "values/loopy/values.hpp"
#include "values/support/errors.hpp"
#include "values/support/sort_unique.hpp"

namespace upstar::loopy {
namespace {

// Smith's rule, one nim-value at a time. A node has the value n if its options have every smaller
// value but not n, and each option that has no smaller value can be answered by a move to n.
class SmithsRule {
 public:
  SmithsRule(Store& store, const Graph& graph)
      : guard_(store.guard()),
        graph_(graph),
        back_(reversed(guard_, graph)),
        values_(graph.size()) {
    for (Node node = 0; node < graph.size(); ++node) {
      if (const Game* known = graph.known(node)) {
        const std::optional<Value> g = known->short_value();
        const Integer* heap = g ? store.as_nimber(*g) : nullptr;
        if (heap == nullptr) throw Error("Smith's values are for impartial games");
        values_[node].nim_value = *heap;
      } else {
        hopefuls_.push_back(node);
      }
    }
  }

  std::vector<SmithValue> run() {
    for (Integer n = 0; !hopefuls_.empty(); n += 1) find_all(n);
    for (Node node = 0; node < graph_.size(); ++node) {
      guard_.poll();
      if (values_[node].nim_value) continue;
      for (const Node option : graph_.options(node, Player::left)) {
        if (const auto& value = values_[option].nim_value) values_[node].wins.push_back(*value);
      }
      sort_unique(values_[node].wins);
    }
    return std::move(values_);
  }

 private:
  void find_all(const Integer& n) {
    unanswered_.assign(graph_.size(), 0);
    reaches_.assign(graph_.size(), false);
    std::vector<Node> found;
    for (const Node node : hopefuls_) {
      guard_.poll();
      for (const Node option : graph_.options(node, Player::left)) {
        const std::optional<Integer>& value = values_[option].nim_value;
        if (!value || *value == n) ++unanswered_[node];
      }
      if (unanswered_[node] == 0) found.push_back(node);
    }
    for (Node node = 0; node < graph_.size(); ++node) {
      if (values_[node].nim_value == n) found.push_back(node);
    }
    while (!found.empty()) {
      guard_.poll();
      const Node node = found.back();
      found.pop_back();
      values_[node].nim_value = n;
      for (const Node parent : back_.options(node, Player::left)) answer(parent, found);
    }
    std::erase_if(hopefuls_, [&](Node node) { return values_[node].nim_value || !reaches_[node]; });
  }

  void answer(Node node, std::vector<Node>& found) {
    if (reaches_[node] || values_[node].nim_value) return;
    reaches_[node] = true;
    for (const Node parent : back_.options(node, Player::left)) {
      if (unanswered_[parent] == 0) continue;
      if (--unanswered_[parent] == 0) found.push_back(parent);
    }
  }

  Guard& guard_;
  const Graph& graph_;
  Graph back_;
  std::vector<SmithValue> values_;
  std::vector<Node> hopefuls_;  // with no value yet, and an option of each value so far
  std::vector<std::uint32_t> unanswered_;
  std::vector<bool> reaches_;  // the value in hand, in one move
};

// A turn is won if some move leads to a lost turn, and lost if all lead to won ones. Taking the
// decided turns in order of remoteness finds the quickest win and the slowest loss.
class BackwardAnalysis {
 public:
  BackwardAnalysis(Store& store, const Graph& graph)
      : store_(store),
        graph_(graph),
        back_(reversed(store.guard(), graph)),
        verdicts_(graph.size()),
        untried_(graph.size()) {}

  std::vector<PerPlayer<Verdict>> run(Convention convention, std::span<const Given> given) {
    std::vector<bool> is_given(graph_.size());
    for (const auto& [node, verdicts] : given) {
      is_given[node] = true;
      for (const Player mover : players) decide({node, mover}, verdicts[mover]);
    }
    std::vector<Turn> waiting = std::exchange(decided_, {});
    std::ranges::sort(waiting, std::greater(), [&](Turn turn) { return remoteness(turn); });
    for (Node node = 0; node < graph_.size(); ++node) {
      store_.guard().poll();
      if (!is_given[node]) start(node, convention);
    }
    for (std::size_t next = 0; next < decided_.size() || !waiting.empty();) {
      store_.guard().poll();
      if (next < decided_.size() &&
          (waiting.empty() || remoteness(decided_[next]) <= remoteness(waiting.back()))) {
        step_back_from(decided_[next++]);
      } else {
        step_back_from(waiting.back());
        waiting.pop_back();
      }
    }
    return std::move(verdicts_);
  }

 private:
  struct Turn {
    Node node;
    Player mover;
  };

  std::uint32_t remoteness(Turn turn) const { return verdicts_[turn.node][turn.mover].remoteness; }

  void decide(Turn turn, Verdict verdict) {
    verdicts_[turn.node][turn.mover] = verdict;
    if (verdict.result != Result::draw) decided_.push_back(turn);
  }

  void start(Node node, Convention convention) {
    const bool is_normal = convention == Convention::normal;
    if (const Game* known = graph_.known(node)) {
      if (!is_normal) throw Error("a value does not settle misère play");
      const Outcome results = outcome(store_, *known);
      for (const Player mover : players) decide({node, mover}, {results.moving_first[mover]});
      return;
    }
    for (const Player mover : players) {
      untried_[node][mover] = static_cast<std::uint32_t>(graph_.options(node, mover).size());
      if (untried_[node][mover] == 0)
        decide({node, mover}, {is_normal ? Result::loss : Result::win});
    }
  }

  void step_back_from(Turn turn) {
    const Player mover = opponent(turn.mover);
    const Verdict reply = verdicts_[turn.node][turn.mover];
    for (const Node parent : back_.options(turn.node, mover)) {
      if (verdicts_[parent][mover].result != Result::draw) continue;
      if (reply.result == Result::loss) {
        decide({parent, mover}, {Result::win, reply.remoteness + 1});
      } else if (--untried_[parent][mover] == 0) {
        decide({parent, mover}, {Result::loss, reply.remoteness + 1});
      }
    }
  }

  Store& store_;
  const Graph& graph_;
  Graph back_;
  std::vector<PerPlayer<Verdict>> verdicts_;
  std::vector<PerPlayer<std::uint32_t>> untried_;
  std::vector<Turn> decided_;  // in order of remoteness
};

}  // namespace

std::vector<PerPlayer<Verdict>> backward_analysis(Store& store, const Graph& graph,
                                                  Convention convention,
                                                  std::span<const Given> given) {
  return BackwardAnalysis(store, graph).run(convention, given);
}

std::vector<SmithValue> smith_values(Store& store, const Graph& graph) {
  return SmithsRule(store, graph).run();
}

}  // namespace upstar::loopy
