#include "games/search/sum_search.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "games/search/scratch.hpp"
#include "values/operations.hpp"
#include "values/support/sort_unique.hpp"
#include "values/theory/atomic_weight.hpp"
#include "values/theory/infinitesimals.hpp"

namespace upstar::search {
namespace {

// Two values are added if the product of their counts of followers is no more than this.
constexpr std::uint64_t most_followers_added = 40;

// What a move's promise is made of. Timing shows that a factor of a few either way matters little.
constexpr float promise_of_unit_weight = 10;
constexpr float promise_of_perfect_record = 10;
constexpr float promise_of_doubling_followers = -1;
// A hard part is taken to double its followers with each two squares.
constexpr float doublings_per_square = 0.6F;

float mean_of_stops(Store& store, Value g) {
  const Rational eighths = (store.stop(g, Player::left) + store.stop(g, Player::right)) * 4;
  return static_cast<float>(std::clamp<Integer>(eighths.floor(), -800, 800).word()) / 8;
}

}  // namespace

std::uint64_t SumSearch::Sum::hash() const {
  std::uint64_t digest = 0;
  for (const Component component : used()) digest = mix(digest + component);
  return digest;
}

SumSearch::Components SumSearch::Sum::used() const {
  return {components.begin(), std::ranges::find(components, 0U)};
}

SumSearch::SumSearch(Engine& engine, HardParts& hard_parts)
    : engine_(engine),
      store_(engine.store()),
      hard_parts_(hard_parts),
      minus_two_(store_.integer(-2)),
      entries_{Entry{.value = Value{}}},
      by_value_(engine.guard()),
      table_(engine) {}

SumSearch::Entry SumSearch::entry_of(Value g) {
  Entry entry{.value = g, .followers = subpositions(store_, g).size()};
  entry.promise = promise_of_doubling_followers * std::log2(static_cast<float>(entry.followers));
  if (is_all_small(store_, g)) {
    entry.weight = calculated_weight(store_, g);
    entry.promise -= promise_of_unit_weight * mean_of_stops(store_, *entry.weight);
  }
  return entry;
}

SumSearch::Component SumSearch::component_of(Value g) {
  if (g.is_zero()) return 0;
  if (const auto known = by_value_.find(g)) return *known;
  const Value minus_g = store_.negate(g);
  Entry entry = entry_of(g);
  Entry opposite = entry_of(minus_g);
  const auto component = static_cast<Component>(entries_.size());
  entry.negative = g == minus_g ? component : component + 1;
  opposite.negative = component;
  entries_.insert(entries_.end(), {entry, opposite});
  by_value_.insert(minus_g, entry.negative);
  return by_value_.insert(g, component);
}

SumSearch::Component SumSearch::add_hard_part(std::size_t part, int size, bool is_own_negative) {
  const auto component = static_cast<Component>(entries_.size());
  const float promise =
      promise_of_doubling_followers * doublings_per_square * static_cast<float>(size);
  const Entry entry{
      .part = part, .negative = is_own_negative ? component : component + 1, .promise = promise};
  const Entry opposite{.part = part, .is_negated = true, .negative = component, .promise = promise};
  entries_.insert(entries_.end(), {entry, opposite});
  return component;
}

// Each is listed as the opponent will see it.
std::vector<SumSearch::Option>& SumSearch::options_of(Component component) {
  Entry& entry = entries_[component];
  if (entry.options) return *entry.options;
  std::vector<std::vector<Component>> all;
  if (entry.value) {
    for (const Value option : store_.options(*entry.value, Player::left)) {
      all.push_back({negative(component_of(option))});
    }
  } else {
    const Player mover = entry.is_negated ? Player::right : Player::left;
    hard_parts_.list_options(entry.part, mover, [&](Components parts) {
      std::vector<Component>& option = all.emplace_back();
      for (const Component part : parts) option.push_back(entry.is_negated ? part : negative(part));
      std::ranges::sort(option);
    });
    sort_unique(all);
  }
  std::vector<Option> options;
  options.reserve(all.size());
  for (std::vector<Component>& option : all) options.push_back({std::move(option)});
  return entry.options.emplace(std::move(options));
}

Value SumSearch::value_of(Component component) {
  const Entry& entry = entries_[component];
  if (entry.value) return *entry.value;
  const Value found = hard_parts_.value(entry.part);
  return entry.is_negated ? store_.negate(found) : found;
}

// Nothing if the two are better kept apart.
std::optional<SumSearch::Component> SumSearch::merged(Component a, Component b) {
  const Entry& g = entries_[a];
  const Entry& h = entries_[b];
  if (g.negative == b) return 0;
  if (!g.value || !h.value) return std::nullopt;
  const bool is_simple =
      g.followers * h.followers <= most_followers_added ||
      (store_.as_leaf(*g.value) != nullptr && store_.as_leaf(*h.value) != nullptr);
  return is_simple ? std::optional(component_of(store_.add(*g.value, *h.value))) : std::nullopt;
}

SumSearch::Sum SumSearch::simplified(std::vector<Component>& components) {
  std::erase(components, 0U);
  for (std::size_t later = 1; later < components.size(); ++later) {
    for (std::size_t earlier = 0; earlier < later; ++earlier) {
      const std::optional<Component> both = merged(components[earlier], components[later]);
      if (!both) continue;
      engine_.guard().poll();
      components[earlier] = *both;
      components[later] = 0;
      std::erase(components, 0U);
      later = 0;  // the new value may merge with any other
      break;
    }
  }
  Sum sum;
  while (components.size() > sum.components.size()) {
    const auto cost = [&](Component c) {
      return std::pair(!entries_[c].value, entries_[c].followers);
    };
    std::ranges::sort(components, std::greater(), cost);
    const Value cheapest = value_of(components.back());
    components.pop_back();
    components.back() = component_of(store_.add(cheapest, value_of(components.back())));
  }
  std::ranges::sort(components, std::greater());
  std::ranges::copy(components, sum.components.begin());
  return sum;
}

// The two-ahead rule: Left, starting, wins if the atomic weight is greater than or confused with 0,
// and loses if it is at most -2.
std::optional<bool> SumSearch::by_weight(Components components) {
  if (!std::ranges::all_of(components, [&](Component c) { return entries_[c].weight.has_value(); }))
    return std::nullopt;
  Value total;
  for (const Component component : components)
    total = store_.add(total, *entries_[component].weight);
  if (!store_.leq(total, Value{})) return true;
  return store_.leq(total, minus_two_) ? std::optional(false) : std::nullopt;
}

std::optional<bool> SumSearch::at_a_glance(const Sum& sum) {
  const std::optional<Value> first = entries_[sum.components[0]].value;
  if (first && sum.components[1] == 0) return !store_.leq(*first, Value{});
  if (const std::optional<bool> wins = by_weight(sum.used())) return wins;
  const std::optional<bool> known = table_.find({sum});
  ++engine_.statistics().table.lookups;
  engine_.statistics().table.hits += known ? 1 : 0;
  return known;
}

// Nothing if the sum has become the top task.
std::optional<bool> SumSearch::start(const Sum& sum) {
  engine_.guard().poll();
  if (const std::optional<bool> wins = at_a_glance(sum)) return wins;
  const std::optional<Value> g = entries_[sum.components[0]].value;
  const std::optional<Value> h = entries_[sum.components[1]].value;
  if (g && h && sum.components[2] == 0) return !store_.leq(*g, store_.negate(*h));
  tasks_.push_back({sum, candidates_.size(), candidates_.size(), engine_.statistics().positions++});
  if (list_candidates(sum)) return finish(true);
  std::ranges::stable_sort(std::span(candidates_).subspan(tasks_.back().first), std::greater(),
                           &Candidate::promise);
  return std::nullopt;
}

// True as soon as a move is known to win. Those that are known to lose are left out.
bool SumSearch::list_candidates(const Sum& sum) {
  const Components components = sum.used();
  std::vector<Component> left_behind;
  for (std::size_t moved = 0; moved < components.size(); ++moved) {
    if (moved > 0 && components[moved] == components[moved - 1]) continue;
    for (Option& option : options_of(components[moved])) {
      left_behind.clear();
      for (std::size_t other = 0; other < components.size(); ++other) {
        if (other != moved) left_behind.push_back(negative(components[other]));
      }
      left_behind.insert(left_behind.end(), option.components.begin(), option.components.end());
      const Sum next = simplified(left_behind);
      if (const std::optional<bool> opponent_wins = at_a_glance(next)) {
        if (!*opponent_wins) return true;
        continue;
      }
      float promise = promise_of_perfect_record * (option.wins + 0.5F) / (option.tries + 1);
      for (const Component component : next.used()) promise += entries_[component].promise;
      candidates_.push_back({next, promise, &option});
    }
  }
  return false;
}

bool SumSearch::finish(bool wins) {
  const Task& task = tasks_.back();
  if (wins && task.next > task.first) {
    for (std::size_t index = task.first; index < task.next; ++index)
      ++candidates_[index].option->tries;
    ++candidates_[task.next - 1].option->wins;
  }
  table_.insert({task.sum}, wins, engine_.statistics().positions - task.positions_before);
  candidates_.resize(task.first);
  tasks_.pop_back();
  return wins;
}

bool SumSearch::wins_moving_first(Components components, Player player) {
  std::vector<Component> seen_by_left;
  for (const Component component : components) {
    seen_by_left.push_back(player == Player::left ? component : negative(component));
  }
  const Scratch tasks(tasks_);
  const Scratch candidates(candidates_);
  std::optional<bool> reply = start(simplified(seen_by_left));
  while (!tasks_.empty()) {
    if (reply == false) {
      reply = finish(true);
    } else if (tasks_.back().next == candidates_.size()) {
      reply = finish(false);
    } else {
      const Sum next = candidates_[tasks_.back().next++].next;  // the stack may move
      reply = start(next);
    }
  }
  return *reply;
}

}  // namespace upstar::search
