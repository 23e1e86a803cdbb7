#include "values/loopy/system.hpp"

#include <algorithm>
#include <map>

namespace upstar::loopy {

Graph skeleton_of(const System& system) {
  Graph graph;
  PerPlayer<std::vector<Node>> unknowns;
  for (const Equation& equation : system) {
    for (const Player player : players) {
      unknowns[player].clear();
      for (const Term option : equation[player]) {
        if (!option.is_form()) unknowns[player].push_back(option.unknown());
      }
    }
    graph.add(unknowns.left, unknowns.right);
  }
  return graph;
}

std::vector<Node> twin_classes(Guard& guard, const System& system) {
  // An unknown's label is the rank of its list of forms.
  std::map<SystemKey, std::vector<Node>> by_forms;
  for (Node node = 0; node < system.size(); ++node) {
    guard.poll();
    const Equation forms = changed(
        system[node], [](Term option) { return option.is_form() ? option : Term::of_unknown(0); });
    by_forms[key_of({&forms, 1})].push_back(node);
  }
  std::vector<std::uint64_t> labels(system.size());
  std::uint64_t rank = 0;
  for (const auto& [forms, nodes] : by_forms) {
    for (const Node node : nodes) labels[node] = rank;
    ++rank;
  }
  return twin_classes(guard, skeleton_of(system), labels);
}

Merged merge_twins(Guard& guard, const System& system) {
  Merged merged{.system = {}, .places = twin_classes(guard, system)};
  merged.system.resize(std::ranges::max(merged.places) + std::size_t{1});
  for (Node node = 0; node < system.size(); ++node) {
    guard.poll();
    merged.system[merged.places[node]] = changed(system[node], [&](Term option) {
      return option.is_form() ? option : Term::of_unknown(merged.places[option.unknown()]);
    });
  }
  return merged;
}

SystemKey key_of(std::span<const Equation> system) {
  SystemKey key;
  for (const Equation& equation : system) {
    for (const Player player : players) {
      key.push_back(static_cast<std::uint32_t>(equation[player].size()));
      for (const Term option : equation[player]) key.push_back(option.bits());
    }
  }
  return key;
}

}  // namespace upstar::loopy
