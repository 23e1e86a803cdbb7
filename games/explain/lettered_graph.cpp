#include "games/explain/lettered_graph.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>
#include <unordered_map>

#include "games/analysis.hpp"
#include "games/loopy.hpp"
#include "values/support/errors.hpp"

namespace upstar {

std::optional<LetteredGraph> LetteredGraph::of(Engine& engine, const Position& g,
                                               std::size_t most) {
  try {
    return explored(engine, g, most);
  } catch (const TooCostly&) {
    return std::nullopt;
  }
}

std::optional<LetteredGraph> LetteredGraph::explored(Engine& engine, const Position& g,
                                                     std::size_t most) {
  constexpr std::size_t most_short = 8;
  LetteredGraph found;
  std::unordered_map<std::string, loopy::Node> nodes;
  std::size_t loopy_count = 0;
  const auto node_of = [&](const PositionPtr& position) {
    const auto next = static_cast<loopy::Node>(nodes.size());
    const auto [known, is_new] = nodes.try_emplace(repetition_key(engine, *position), next);
    if (is_new) found.positions_.push_back(position);
    loopy_count += is_new && is_loopy(*position) ? 1 : 0;
    return known->second;
  };
  node_of(g.shared_from_this());
  while (found.graph_.size() < nodes.size()) {
    const PositionPtr here = found.positions_[found.graph_.size()];
    PerPlayer<std::vector<loopy::Node>> sides;
    for (const Player player : players) {
      if (!is_loopy(*here)) break;
      for (const PositionPtr& option : here->options(engine, player)) {
        const loopy::Node node = node_of(option);
        if (loopy_count > most || nodes.size() > loopy_count + most_short) return std::nullopt;
        if (std::ranges::count(sides[player], node) == 0) sides[player].push_back(node);
      }
    }
    found.graph_.add(sides.left, sides.right);
  }
  return found;
}

std::string LetteredGraph::name(const Working& working, loopy::Node node) const {
  constexpr std::size_t longest_name = 30;
  if (!is_loopy(*positions_[node])) {
    return brief_form(working.engine(), *positions_[node], working.notation(), longest_name);
  }
  const auto earlier = std::ranges::count_if(std::span(positions_).first(node),
                                             [](const PositionPtr& g) { return is_loopy(*g); });
  return {static_cast<char>('A' + earlier)};
}

void LetteredGraph::write_equations(Working& working) const {
  Step::Layout layout{.lead = "Give each loopy position a letter, and write down its options:"};
  for (loopy::Node node = 0; node < graph_.size(); ++node) {
    const Position& g = *positions_[node];
    if (!is_loopy(g)) continue;
    PerPlayer<std::vector<std::string>> sides;
    for (const Player player : players) {
      for (const loopy::Node option : graph_.options(node, player)) {
        sides[player].push_back(name(working, option));
      }
    }
    layout.items.push_back(
        {fmt::format("{} = {{{}|{}}}, which is {}", name(working, node), fmt::join(sides.left, ","),
                     fmt::join(sides.right, ","), working.show(g)),
         working.small_figures(g)});
  }
  working.lay_out("graph", std::move(layout));
}

}  // namespace upstar
