#include "games/loopy/play_graph.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/analysis.hpp"
#include "games/compose.hpp"
#include "games/loopy.hpp"
#include "games/loopy/terms.hpp"
#include "values/support/errors.hpp"
#include "values/support/limits.hpp"

namespace upstar::loopy {
namespace {

[[noreturn]] void reject_size(Engine& engine, const Position& subject) {
  constexpr std::size_t most_characters = 60;
  throw TooCostly(fmt::format(
      "play from {} reaches more than the limit of {} positions; does it never run out of new "
      "ones?",
      brief_form(engine, subject, Notation::ascii, most_characters), limits::loopy_positions));
}

}  // namespace

Node PlayGraph::add(const Entry& entry) {
  entries_.push_back(entry);
  return static_cast<Node>(entries_.size() - 1);
}

Node PlayGraph::node_of(const Position& g) {
  std::vector<Part> parts;
  for (const auto& [position, is_negated, copies] : signed_terms_of(engine_, g)) {
    const std::optional<std::size_t> count = copies.as_size(limits::listed_options);
    const Node term = node_of_whole(count ? position : multiple_position(copies, position));
    for (const Part& part : parts_of(is_negated ? negative_of(term) : term)) {
      const std::uint64_t all = std::uint64_t{part.copies} * count.value_or(1);
      require_listable(all);
      parts.push_back({part.node, static_cast<std::uint32_t>(all)});
    }
  }
  return node_of_parts(std::move(parts));
}

Node PlayGraph::node_of_whole(const PositionPtr& g) {
  if (!is_loopy(*g)) {
    g->require_short(engine_);
  } else if (const auto* own = dynamic_cast<const HasNode*>(g.get())) {
    return own->node_in(*this);
  }
  const Identity identity = g->identity(engine_);
  if (const auto known = by_identity_.find(identity); known != by_identity_.end()) {
    return known->second;
  }
  positions_.push_back(g);
  const Node node =
      add({.state = positions_.size() - 1, .kind = Kind::position, .is_short = g->is_short()});
  return by_identity_[identity] = node;
}

Node PlayGraph::negative_of(Node node) {
  const Entry entry = entries_[node];
  if (entry.kind == Kind::negative) return static_cast<Node>(entry.state);
  if (const std::optional<Node> known = negatives_.find(node)) return *known;
  if (entry.kind != Kind::sum) {
    return negatives_.insert(
        node, add({.state = node, .kind = Kind::negative, .is_short = entry.is_short}));
  }
  std::vector<Part> parts = parts_of(node);
  for (Part& part : parts) part.node = negative_of(part.node);
  return negatives_.insert(node, node_of_parts(std::move(parts)));
}

Node PlayGraph::sum_of(Nodes terms) {
  std::vector<Part> parts;
  for (const Node term : terms) std::ranges::copy(parts_of(term), std::back_inserter(parts));
  return node_of_parts(std::move(parts));
}

std::vector<PlayGraph::Part> PlayGraph::parts_of(Node node) const {
  if (entries_[node].kind != Kind::sum) return {{node}};
  const std::u32string& key = *sums_[static_cast<std::size_t>(entries_[node].state)];
  std::vector<Part> parts;
  for (std::size_t at = 0; at < key.size(); at += 2) parts.push_back({key[at], key[at + 1]});
  return parts;
}

// With no parts it is 0.
Node PlayGraph::node_of_parts(std::vector<Part> parts) {
  std::erase_if(parts, [](const Part& part) { return part.copies == 0; });
  if (parts.size() == 1 && parts.front().copies == 1) return parts.front().node;
  std::ranges::sort(parts, {}, &Part::node);
  std::u32string key;
  for (const auto& [node, copies] : parts) {
    if (key.empty() || key[key.size() - 2] != node) key += {node, 0};
    if (copies > UINT32_MAX - key.back()) require_listable(Integer(copies) + UINT32_MAX);
    key.back() += copies;
  }
  if (const auto known = by_parts_.find(key); known != by_parts_.end()) return known->second;
  const bool are_short =
      std::ranges::all_of(parts, [&](const Part& part) { return is_short(part.node); });
  sums_.push_back(nullptr);
  const Node node = add({.state = sums_.size() - 1, .kind = Kind::sum, .is_short = are_short});
  sums_.back() = &by_parts_.emplace(std::move(key), node).first->first;
  return node;
}

bool PlayGraph::is_value(Node node) const {
  return entries_[node].kind == Kind::position && is_loopy_value(*position_at(node));
}

PositionPtr PlayGraph::position_at(Node node) const {
  const Entry& entry = entries_[node];
  if (entry.kind == Kind::position) return positions_[static_cast<std::size_t>(entry.state)];
  if (entry.kind == Kind::negative) {
    return negative_position(position_at(static_cast<Node>(entry.state)));
  }
  Positions terms;
  for (const Part& part : parts_of(node)) {
    terms.push_back(multiple_position(part.copies, position_at(part.node)));
  }
  return sum_position(std::move(terms));
}

Nodes PlayGraph::options(Node node, Player player) {
  if (!entries_[node].has_options) list_options(node);
  const Entry& entry = entries_[node];
  if (entry.option_counts[player] == 0) return {};
  const std::size_t skipped = player == Player::left ? 0 : entry.option_counts.left;
  return {&options_[entry.first_option + skipped], entry.option_counts[player]};
}

void PlayGraph::list_options(Node node) {
  engine_.guard().poll();
  ++engine_.statistics().positions;
  std::vector<Node> all = std::exchange(spare_options_, {});
  all.clear();
  add_options(node, Player::left, all);
  const std::size_t lefts = all.size();
  add_options(node, Player::right, all);
  options_.append(all);
  Entry& entry = entries_[node];
  entry.first_option = options_.size() - all.size();
  entry.option_counts = {static_cast<std::uint32_t>(lefts),
                         static_cast<std::uint32_t>(all.size() - lefts)};
  entry.has_options = true;
  spare_options_ = std::move(all);
}

void PlayGraph::add_options(Node node, Player player, std::vector<Node>& options) {
  const Entry entry = entries_[node];
  switch (entry.kind) {
    case Kind::state:
      return entry.rules->add_options(entry.state, player, options);
    case Kind::sum:
      return add_options_in_sum(node, player, options);
    case Kind::negative:
      for (const Node option : this->options(static_cast<Node>(entry.state), opponent(player))) {
        options.push_back(negative_of(option));
      }
      return;
    case Kind::position:
      for (const PositionPtr& option : position_at(node)->options(engine_, player)) {
        options.push_back(node_of(*option));
      }
  }
}

void PlayGraph::add_options_in_sum(Node sum, Player player, std::vector<Node>& options) {
  const std::vector<Part> parts = parts_of(sum);
  for (std::size_t index = 0; index < parts.size(); ++index) {
    for (const Node option : this->options(parts[index].node, player)) {
      engine_.guard().poll();
      std::vector<Part> next = parts_of(option);
      next.insert(next.begin(), parts.begin(), parts.end());
      --next[index].copies;
      options.push_back(node_of_parts(std::move(next)));
    }
  }
}

PlayGraph::Region PlayGraph::region(Node start, const Position& subject, const AddEnd& add_end) {
  constexpr Node nowhere = UINT32_MAX;
  Region region;
  std::vector<Node> places = std::exchange(spare_places_, {});
  const auto place_of = [&](Node node) {
    if (node >= places.size()) places.resize(std::size_t{node} + 1 + node / 2, nowhere);
    if (places[node] == nowhere) {
      places[node] = static_cast<Node>(region.nodes.size());
      region.nodes.push_back(node);
    }
    return places[node];
  };
  place_of(start);
  PerPlayer<std::vector<Node>> sides;
  while (region.graph.size() < region.nodes.size()) {
    engine_.guard().poll();
    if (region.nodes.size() > limits::loopy_positions) reject_size(engine_, subject);
    const Node node = region.nodes[region.graph.size()];
    if (add_end(node, region.graph)) continue;
    for (const Player player : players) {
      sides[player].clear();
      for (const Node option : options(node, player)) sides[player].push_back(place_of(option));
    }
    region.graph.add(sides.left, sides.right);
  }
  for (const Node node : region.nodes) places[node] = nowhere;
  spare_places_ = std::move(places);
  return region;
}

}  // namespace upstar::loopy
