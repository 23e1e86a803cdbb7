#include "values/forms/simplifier.hpp"

#include <algorithm>

#include "values/support/sort_unique.hpp"

namespace upstar::forms {
namespace {

// Grows with the value, so an option comes before those that it dominates, or ties with them.
std::uint64_t weakness(Player player, const Bounds& bounds) {
  const std::int64_t total =
      std::int64_t{bounds.upper[0]} + bounds.upper[1] + bounds.lower[0] + bounds.lower[1];
  const auto strength = static_cast<std::uint32_t>((total >> 2) - INT32_MIN);
  return player == Player::left ? ~strength : strength;
}

Value value_in(std::uint64_t ranked) { return Value(static_cast<std::uint32_t>(ranked)); }

}  // namespace

Value Simplifier::make(Values lefts, Values rights) {
  guard_.poll();
  const std::optional<Reach> reach = nodes_.reach(lefts, rights);
  if (!reach) {
    if (const auto number = number_by_stops(lefts, rights)) return *number;
  } else if (reach->admits_number()) {
    return simplest_number(*reach);
  }
  if (const auto nimber = by_mex_rule(lefts, rights)) return *nimber;

  keep_undominated(Player::left, lefts, undominated_.left);
  keep_undominated(Player::right, rights, undominated_.right);
  PerPlayer<Values> form{undominated_.left, undominated_.right};
  if (const auto known = nodes_.find(form.left, form.right)) return *known;

  draft_.start(form, reach ? reach->bounds() : std::nullopt);
  for (const Player player : players) {
    if (bypass_reversible(player)) form[player] = simplest_[player];
  }
  const std::optional<Leaf> leaf = as_leaf(form.left, form.right);
  return leaf ? nodes_.intern(*leaf) : nodes_.intern(form.left, form.right);
}

Value Simplifier::simplest_number(const Reach& reach) {
  if (const auto known = simplest_numbers_.find(reach.interval_key())) return *known;
  const auto x =
      simplest_between(reach.interval_end(Player::left), reach.interval_end(Player::right));
  return simplest_numbers_.insert(reach.interval_key(), nodes_.intern({.number = *x}));
}

// The simplicity rule, for options too large or too fine to have bounds.
std::optional<Value> Simplifier::number_by_stops(Values lefts, Values rights) {
  const auto interval_end = [&](Player player, Values options) -> std::optional<IntervalEnd> {
    if (options.empty()) return std::nullopt;
    const Rational stop = nodes_.best_stop(options, player);
    const Value number = nodes_.intern({.number = stop});
    return IntervalEnd{stop, std::ranges::none_of(options, [&](Value option) {
                         return order_.is_as_good(player, option, number);
                       })};
  };
  const auto x =
      simplest_between(interval_end(Player::left, lefts), interval_end(Player::right, rights));
  return x ? std::optional(nodes_.intern({.number = *x})) : std::nullopt;
}

bool Simplifier::are_nimbers(Values options) const {
  return std::ranges::all_of(
      options, [&](Value g) { return nodes_[g].is_leaf && nodes_.as_leaf(g)->is_nimber(); });
}

// Spares impartial games the search for reversible options.
std::optional<Value> Simplifier::by_mex_rule(Values lefts, Values rights) {
  if (!are_nimbers(lefts) || !are_nimbers(rights)) return std::nullopt;
  const auto mex = [&](Values options) {
    ranked_.assign(options.size() + 1, 0);
    for (const Value option : options) {
      if (const auto n = nodes_.as_leaf(option)->nimber.as_size(options.size())) ranked_[*n] = 1;
    }
    return std::ranges::find(ranked_, 0) - ranked_.begin();
  };
  // Larger options are reversible, so the two sides need only agree on the least one missing.
  const auto least_missing = mex(lefts);
  if (least_missing != mex(rights)) return std::nullopt;
  return nodes_.intern({.nimber = least_missing});
}

// Lists the options once each, strongest first, less those that the strongest plainly dominates.
// That is most of them, and dropping them without a branch is far cheaper than sorting them.
void Simplifier::rank(Player player, Values options) {
  ranked_.resize(options.size());
  std::uint64_t strongest = UINT64_MAX;
  for (std::size_t index = 0; index < options.size(); ++index) {
    const Value option = options[index];
    ranked_[index] = (weakness(player, nodes_[option].bounds) << 32U) | option.index();
    strongest = std::min(strongest, ranked_[index]);
  }
  if (options.size() < 2) return;

  const Node& best = nodes_[value_in(strongest)];
  std::size_t count = 0;
  for (const std::uint64_t entry : ranked_) {
    const Node& node = nodes_[value_in(entry)];
    const bool is_below = player == Player::left ? is_separated(node.bounds, best.bounds)
                                                 : is_separated(best.bounds, node.bounds);
    const bool is_dropped = (is_below & node.has_bounds & best.has_bounds) | (entry == strongest);
    ranked_[count] = entry;
    count += is_dropped ? 0 : 1;
  }
  ranked_.resize(count);
  ranked_.push_back(strongest);
  sort_unique(ranked_);
}

// Trying the strongest options first makes most others fall at once.
void Simplifier::keep_undominated(Player player, Values options, std::vector<Value>& kept) {
  rank(player, options);
  kept.clear();
  // Nimbers are confused with one another, so where there may be many they are kept apart.
  const bool are_many = ranked_.size() > 16;
  std::vector<Value> nimbers;
  for (const std::uint64_t entry : ranked_) {
    guard_.poll();
    const Value option = value_in(entry);
    const auto dominates = [&](Value k) { return order_.is_as_good(player, k, option); };
    const auto is_dominated = [&](Value k) { return order_.is_as_good(player, option, k); };
    const bool is_apart = are_many && are_nimbers({&option, 1});
    if (std::ranges::any_of(kept, dominates)) continue;
    if (are_many && !is_apart) {
      if (std::ranges::any_of(nimbers, dominates)) continue;
      std::erase_if(nimbers, is_dominated);
    }
    std::erase_if(kept, is_dominated);
    (is_apart ? nimbers : kept).push_back(option);
  }
  if (are_many) kept.insert(kept.end(), nimbers.begin(), nimbers.end());
  std::ranges::sort(kept);
}

// Whether any option was reversible; if so, the new options are in simplest_.
bool Simplifier::bypass_reversible(Player player) {
  pending_ = undominated_[player];
  irreversible_.clear();
  bool has_changed = false;
  for (std::size_t next = 0; next < pending_.size(); ++next) {
    guard_.poll();
    const Value option = pending_[next];
    const std::optional<Value> reply = draft_.reply_within(option, opponent(player));
    if (!reply) {
      irreversible_.push_back(option);
      continue;
    }
    has_changed = true;
    for (const Value replacement : nodes_.options(*reply, player)) {
      if (std::ranges::find(pending_, replacement) == pending_.end()) {
        pending_.push_back(replacement);
      }
    }
  }
  if (has_changed) keep_undominated(player, irreversible_, simplest_[player]);
  return has_changed;
}

// The leaf with this canonical form, other than a number.
std::optional<Leaf> Simplifier::as_leaf(Values lefts, Values rights) const {
  const auto is_leaf = [&](Value g) { return nodes_[g].is_leaf; };
  if (!std::ranges::all_of(lefts, is_leaf) || !std::ranges::all_of(rights, is_leaf)) {
    return std::nullopt;
  }
  const Rational& x = nodes_.as_leaf(lefts.front())->number;
  // Whether the options are x, x*, ..., x*(n-1), given that they differ.
  const auto is_nimber_run = [&](Values options) {
    return std::ranges::all_of(options, [&](Value option) {
      const Leaf& leaf = *nodes_.as_leaf(option);
      return leaf.number == x && leaf.ups.is_zero() && leaf.nimber < options.size();
    });
  };
  if (std::ranges::equal(lefts, rights) && is_nimber_run(lefts)) return Leaf{x, 0, lefts.size()};

  const PerPlayer<Values> options{lefts, rights};
  for (const Player ahead : players) {
    const Values own = options[ahead];
    const Values other = options[opponent(ahead)];
    if (other.size() != 1 || !is_nimber_run(own)) continue;
    const Leaf& next = *nodes_.as_leaf(other.front());
    const int direction = ahead == Player::left ? 1 : -1;
    if (next.number == x && next.ups.sign() != -direction &&
        own.size() == (next.is_number() ? 2 : 1)) {
      return Leaf{x, next.ups + direction, next.nimber ^ 1};
    }
  }
  return std::nullopt;
}

}  // namespace upstar::forms
