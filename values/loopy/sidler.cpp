#include "values/loopy/sidler.hpp"

#include <algorithm>
#include <numeric>

#include "values/loopy/simplify.hpp"

namespace upstar::loopy {
namespace {

// Up to this size, comparing every pair of nodes is cheap.
constexpr Node small_component = 64;
// Past this size, one sweep round a cycle of like nodes would make needlessly deep values.
constexpr Node large_component = 256;

}  // namespace

std::vector<Form> Sidler::solve(const Component& component, Player favoured) {
  favoured_ = favoured;
  const Graph& moves = component.moves;
  if (moves.size() <= large_component) return solve_distinct(component);

  std::vector<std::uint64_t> labels;
  labels.reserve(moves.size());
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
  forms.reserve(classes.size());
  for (const Node twin : classes) forms.push_back(distinct[places[twin]]);
  return forms;
}

std::vector<Form> Sidler::solve_distinct(const Component& component) {
  const Node size = component.moves.size();
  component_ = &component;
  parents_ = reversed(store_.guard(), component.moves);
  estimates_.assign(size, maker_.best_for(favoured_));
  is_stale_.assign(size, 1);
  is_final_.assign(size, 0);
  terms_.assign(size, {});

  is_given_up_ = false;
  // Nearly every endless descent goes round a cycle of one player's moves, and those are short.
  constexpr int rounds_apart = 4;
  const int rounds = size <= small_component ? rounds_apart + 1 : 3 * rounds_apart;
  for (int round = 0; round < rounds && !is_given_up_; ++round) {
    if (sidle(std::size_t{4} << (round / 2))) return estimates_;
    if (round == 1) find_hopeless_nodes();
    if (round < rounds_apart) {
      for (const Player mover : players) solve_restless_cycles(mover);
    } else {
      solve_restless_cycles(std::nullopt);
    }
  }
  std::vector<Node> all(size);
  std::iota(all.begin(), all.end(), 0);
  solve_exactly(all, component.moves);
  return estimates_;
}

// Gives whether the estimates have come to solve the equations.
bool Sidler::sidle(std::size_t sweeps) {
  is_restless_.assign(estimates_.size(), 0);
  for (std::size_t sweep = 0; sweep < sweeps; ++sweep) {
    bool has_changed = false;
    for (Node node = 0; node < estimates_.size(); ++node) {
      if (is_given_up_) return false;
      if (!work_out(node)) continue;
      has_changed = true;
      if (2 * sweep >= sweeps) is_restless_[node] = 1;
    }
    if (!has_changed) return true;
  }
  return std::ranges::count(is_stale_, 1) == 0 && !is_given_up_;
}

Choice Sidler::choice_at(Node node, Player player) {
  Choice choice = component_->exits[node][player];
  for (const Node option : component_->moves.options(node, player)) {
    choice = maker_.with(player, choice, estimates_[option]);
  }
  return choice;
}

// These two give whether the estimate has changed.
bool Sidler::work_out(Node node) {
  if (is_stale_[node] == 0) return false;
  store_.guard().poll();
  is_stale_[node] = 0;
  if (is_final_[node] != 0) return false;
  const Choices choices{choice_at(node, Player::left), choice_at(node, Player::right)};
  return estimate(node, maker_.make(favoured_, choices));
}

bool Sidler::estimate(Node node, Form g) {
  if (estimates_[node] == g) return false;
  if (!table_.is_stopper(g)) {
    // Such forms are not canonical, so each sweep could give a larger one of the same worth.
    const Form old = estimates_[node];
    if (estimates_.size() <= small_component) {
      is_given_up_ = true;
    } else if (!table_.is_stopper(old) && survives(store_, favoured_, g, old) &&
               survives(store_, favoured_, old, g)) {
      return false;
    }
  }
  estimates_[node] = g;
  for (const Node parent : parents_.options(node)) is_stale_[parent] = 1;
  return true;
}

// A descent through the integers to `off` can wander over the whole component. Comparing each node
// with `off` takes only linear time.
void Sidler::find_hopeless_nodes() {
  System system(estimates_.size());
  for (Node node = 0; node < system.size(); ++node) {
    store_.guard().poll();
    for (const Player player : players) {
      system[node][player] = maker_.options(component_->exits[node][player]);
      for (const Node option : component_->moves.options(node, player)) {
        system[node][player].push_back(Term::of_unknown(option));
      }
    }
  }
  open_endless_forms(store_, system);
  const Form worst = maker_.best_for(opponent(favoured_));
  Order order(store_, system, favoured_);
  for (Node node = 0; node < estimates_.size(); ++node) {
    if (!order.holds({worst, Term::of_unknown(node)})) continue;
    estimate(node, worst);
    is_final_[node] = 1;
    is_restless_[node] = 0;
  }
}

// The moves between restless nodes that are best by the estimates, and just one for each value.
void Sidler::list_best_moves(Node node, Player player, std::vector<Node>& best) {
  const Choice choice = choice_at(node, player);
  for (const Node option : component_->moves.options(node, player)) {
    const Form value = estimates_[option];
    if (is_restless_[option] != 0 &&
        std::ranges::binary_search(maker_.options(choice), Term(value)) &&
        std::ranges::none_of(best, [&](Node other) { return estimates_[other] == value; })) {
      best.push_back(option);
    }
  }
}

// Of one player's moves, or of both players'.
void Sidler::solve_restless_cycles(std::optional<Player> mover) {
  Graph best;
  PerPlayer<std::vector<Node>> options;
  bool has_moves = false;
  for (Node node = 0; node < estimates_.size(); ++node) {
    store_.guard().poll();
    for (const Player player : players) {
      options[player].clear();
      if (is_restless_[node] != 0 && player == mover.value_or(player)) {
        list_best_moves(node, player, options[player]);
      }
      has_moves |= !options[player].empty();
    }
    best.add(options.left, options.right);
  }
  if (!has_moves) return;
  const Components cycles(store_.guard(), best);
  for (std::size_t index = 0; index < cycles.size() && !is_given_up_; ++index) {
    const Node first = cycles[index].front();
    if (!mover && 2 * cycles[index].size() > estimates_.size()) {
      is_given_up_ = true;  // the whole costs little more, and is final
    } else if (cycles[index].size() > 1 || std::ranges::count(best.options(first), first) != 0) {
      solve_exactly(cycles[index], best);
    } else if (is_restless_[first] != 0) {
      work_out(first);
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
