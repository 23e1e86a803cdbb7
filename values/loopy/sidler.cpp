#include "values/loopy/sidler.hpp"

#include <algorithm>

#include "values/loopy/simplify.hpp"

namespace upstar::loopy {
namespace {

// Up to this size, comparing every pair of nodes is cheap.
constexpr Node small_component = 64;

}  // namespace

std::vector<Form> Sidler::solve(const Component& component, Player favoured) {
  favoured_ = favoured;
  const Graph& moves = component.moves;
  if (moves.size() <= small_component) return solve_distinct(component);

  // One sweep round a long cycle of like nodes would make values as deep as the cycle is long.
  std::vector<std::uint64_t> labels;
  for (const Choices exits : component.exits) {
    labels.push_back((std::uint64_t{exits.left} << 32U) | exits.right);
  }
  const std::vector<Node> classes = twin_classes(store_.guard(), moves, labels);
  constexpr Node none = UINT32_MAX;
  std::vector<Node> places(moves.size(), none);
  std::vector<Node> firsts;
  for (Node node = 0; node < moves.size(); ++node) {
    if (places[classes[node]] != none) continue;
    places[classes[node]] = static_cast<Node>(firsts.size());
    firsts.push_back(node);
  }
  Component merged;
  for (const Node node : firsts) {
    store_.guard().poll();
    PerPlayer<std::vector<Node>> options;
    for (const Player player : players) {
      for (const Node option : moves.options(node, player)) {
        options[player].push_back(places[classes[option]]);
      }
      sort_unique(options[player]);
    }
    merged.moves.add(options.left, options.right);
    merged.exits.push_back(component.exits[node]);
  }
  const std::vector<Form> distinct = solve_distinct(merged);
  std::vector<Form> forms;
  for (const Node twin : classes) forms.push_back(distinct[places[twin]]);
  return forms;
}

std::vector<Form> Sidler::solve_distinct(const Component& component) {
  const Node size = component.moves.size();
  component_ = &component;
  parents_ = reversed(store_.guard(), component.moves);
  estimates_.assign(size, maker_.best_for(favoured_));
  is_stale_.assign(size, 1);
  is_restless_.assign(size, 0);
  terms_.assign(size, {});

  const std::size_t most_sweeps = size <= small_component ? 16 : 1024;
  bool has_settled = false;
  for (std::size_t sweeps = 4; sweeps <= most_sweeps && !has_settled; sweeps *= 2) {
    has_settled = sidle(sweeps);
    if (!has_settled) solve_restless_cycles();
  }
  // A side that is no stopper is found afresh, so that it owes nothing to the estimates on the way.
  const Table& table = table_of(store_);
  std::vector<Node> open;
  for (Node node = 0; node < size; ++node) {
    if (!has_settled || !table.is_stopper(estimates_[node])) open.push_back(node);
  }
  if (!open.empty()) solve_exactly(open, component.moves);
  return estimates_;
}

// Gives whether the estimates have come to solve the equations.
bool Sidler::sidle(std::size_t sweeps) {
  for (std::size_t sweep = 0; sweep < sweeps; ++sweep) {
    bool has_changed = false;
    for (Node node = 0; node < estimates_.size(); ++node) {
      if (is_stale_[node] == 0) continue;
      store_.guard().poll();
      is_stale_[node] = 0;
      if (!estimate(node, maker_.make(favoured_, choices_at(node)))) continue;
      has_changed = true;
      if (2 * sweep >= sweeps) is_restless_[node] = 1;
    }
    if (!has_changed) return true;
  }
  return false;
}

Choices Sidler::choices_at(Node node) {
  Choices choices = component_->exits[node];
  for (const Player player : players) {
    for (const Node option : component_->moves.options(node, player)) {
      choices[player] = maker_.with(player, choices[player], estimates_[option]);
    }
  }
  return choices;
}

// Gives whether that is a change.
bool Sidler::estimate(Node node, Form g) {
  if (estimates_[node] == g) return false;
  estimates_[node] = g;
  for (const Node parent : parents_.options(node)) is_stale_[parent] = 1;
  return true;
}

// Only the moves that are among the best by the estimates count, which keeps the cycles short.
void Sidler::solve_restless_cycles() {
  Graph best;
  PerPlayer<std::vector<Node>> options;
  for (Node node = 0; node < estimates_.size(); ++node) {
    store_.guard().poll();
    options.left.clear();
    options.right.clear();
    if (is_restless_[node] != 0) {
      const Choices choices = choices_at(node);
      for (const Player player : players) {
        for (const Node option : component_->moves.options(node, player)) {
          if (is_restless_[option] != 0 &&
              std::ranges::binary_search(maker_.options(choices[player]),
                                         Term(estimates_[option]))) {
            options[player].push_back(option);
          }
        }
      }
    }
    best.add(options.left, options.right);
  }
  const Components cycles(store_.guard(), best);
  for (std::size_t index = 0; index < cycles.size(); ++index) {
    const Node first = cycles[index].front();
    if (cycles[index].size() > 1 || std::ranges::count(best.options(first), first) != 0) {
      solve_exactly(cycles[index], best);
    } else if (is_restless_[first] != 0) {
      estimate(first, maker_.make(favoured_, choices_at(first)));
    }
  }
}

// Any move that is not one of `moves` between these nodes goes to its estimate.
void Sidler::solve_exactly(Nodes nodes, const Graph& moves) {
  for (std::size_t at = 0; at < nodes.size(); ++at) terms_[nodes[at]] = Term::of_unknown(at);
  System system(nodes.size());
  for (std::size_t at = 0; at < nodes.size(); ++at) {
    store_.guard().poll();
    for (const Player player : players) {
      Choice held = component_->exits[nodes[at]][player];
      Terms& options = system[at][player];
      // Those moves come in the same order as all the moves do.
      Nodes free = moves.options(nodes[at], player);
      for (const Node option : component_->moves.options(nodes[at], player)) {
        const bool is_free = !free.empty() && free.front() == option;
        if (is_free) free = free.subspan(1);
        if (is_free && !terms_[option].is_form()) {
          options.push_back(terms_[option]);
        } else {
          held = maker_.with(player, held, estimates_[option]);
        }
      }
      options.insert(options.end(), maker_.options(held).begin(), maker_.options(held).end());
    }
  }
  const std::vector<Form> forms = simplify(store_, system, favoured_);
  for (std::size_t at = 0; at < nodes.size(); ++at) {
    terms_[nodes[at]] = {};
    estimate(nodes[at], forms[at]);
    is_stale_[nodes[at]] = 1;
  }
}

}  // namespace upstar::loopy
