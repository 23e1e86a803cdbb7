#include "values/loopy/sidler.hpp"
#include "values/loopy/values.hpp"

namespace upstar::loopy {
namespace {

// Each player's options on the onside and on the offside.
class Exits {
 public:
  explicit Exits(Maker& maker) : maker_(maker) {}

  void add(Player player, Game option) {
    if (last_[player] == option) return;
    last_[player] = option;
    Choice& on = sides_.left[player];
    Choice& off = sides_.right[player];
    const bool are_alike = on == off && option.onside == option.offside;
    on = maker_.with(player, on, option.onside);
    off = are_alike ? on : maker_.with(player, off, option.offside);
  }

  Choices on_side(Player favoured) const { return sides_[favoured]; }

  Game made(PerPlayer<bool> passes = {}) const {
    const Form onside = maker_.make(Player::left, sides_.left, passes);
    if (!(passes.left && passes.right) && are_stoppers()) return {onside, onside};
    return {onside, maker_.make(Player::right, sides_.right, passes)};
  }

  bool are_stoppers() const {
    return sides_.left == sides_.right && maker_.are_stoppers(sides_.left.left) &&
           maker_.are_stoppers(sides_.left.right);
  }

 private:
  Maker& maker_;
  PerPlayer<Choices> sides_;  // by who gets the draws
  PerPlayer<std::optional<Game>> last_;
};

class Evaluation {
 public:
  Evaluation(Store& store, const Graph& graph)
      : guard_(store.guard()),
        maker_(store.memo<Maker>()),
        graph_(graph),
        sidler_(store),
        values_(graph.size()),
        places_(graph.size(), outside) {}

  std::vector<Game> run() {
    const Components components(guard_, graph_);
    for (std::size_t index = 0; index < components.size(); ++index) {
      const Nodes members = components[index];
      if (members.size() == 1) {
        values_[members.front()] = value_alone(members.front());
      } else {
        evaluate(members);
      }
    }
    return std::move(values_);
  }

 private:
  static constexpr Node outside = UINT32_MAX;

  Game value_alone(Node node) {
    guard_.poll();
    if (const Game* known = graph_.known(node)) return *known;
    Exits exits(maker_);
    PerPlayer<bool> passes;
    for (const Player player : players) {
      for (const Node option : graph_.options(node, player)) {
        passes[player] |= option == node;
        if (option != node) exits.add(player, values_[option]);
      }
    }
    return exits.made(passes);
  }

  void evaluate(Nodes members) {
    for (Node at = 0; at < members.size(); ++at) places_[members[at]] = at;
    component_.moves.clear();
    component_.exits.clear();
    offside_exits_.clear();
    bool is_stopper = true;
    for (const Node member : members) {
      guard_.poll();
      Exits exits(maker_);
      for (const Player player : players) {
        inside_[player].clear();
        for (const Node option : graph_.options(member, player)) {
          if (places_[option] == outside) {
            exits.add(player, values_[option]);
          } else {
            inside_[player].push_back(places_[option]);
          }
        }
      }
      component_.moves.add(inside_.left, inside_.right);
      component_.exits.push_back(exits.on_side(Player::left));
      offside_exits_.push_back(exits.on_side(Player::right));
      is_stopper = is_stopper && exits.are_stoppers();
    }
    is_stopper = is_stopper && !has_alternating_cycle(guard_, component_.moves);

    const std::vector<Form> onsides = sidler_.solve(component_, Player::left);
    component_.exits.swap(offside_exits_);
    const std::vector<Form> offsides =
        is_stopper ? onsides : sidler_.solve(component_, Player::right);
    for (Node at = 0; at < members.size(); ++at) {
      values_[members[at]] = {onsides[at], offsides[at]};
      places_[members[at]] = outside;
    }
  }

  Guard& guard_;
  Maker& maker_;
  const Graph& graph_;
  Sidler sidler_;
  std::vector<Game> values_;

  // For the component in hand.
  std::vector<Node> places_;
  Component component_;
  std::vector<Choices> offside_exits_;
  PerPlayer<std::vector<Node>> inside_;
};

}  // namespace

std::vector<Game> values_of(Store& store, const Graph& graph) {
  return Evaluation(store, graph).run();
}

Game make(Store& store, Games lefts, Games rights) {
  Exits exits(store.memo<Maker>());
  for (const Player player : players) {
    for (const Game option : player == Player::left ? lefts : rights) {
      store.guard().poll();
      exits.add(player, option);
    }
  }
  return exits.made();
}

Sidling sidle(Store& store, const Graph& graph, Player favoured, std::size_t most_rounds) {
  auto& maker = store.memo<Maker>();
  std::vector<Form> next(graph.size(), maker.best_for(favoured));
  for (Node node = 0; node < graph.size(); ++node) {
    if (const Game* known = graph.known(node)) next[node] = known->side(favoured);
  }
  Sidling sidling{.rounds = {next}};
  for (;;) {
    for (Node node = 0; node < graph.size(); ++node) {
      store.guard().poll();
      if (graph.known(node) != nullptr) continue;
      Choices choices;
      for (const Player player : players) {
        for (const Node option : graph.options(node, player)) {
          choices[player] = maker.with(player, choices[player], sidling.rounds.back()[option]);
        }
      }
      next[node] = maker.make(favoured, choices);
    }
    sidling.has_settled = next == sidling.rounds.back();
    if (sidling.has_settled || sidling.rounds.size() > most_rounds) return sidling;
    sidling.rounds.push_back(next);
  }
}

}  // namespace upstar::loopy
