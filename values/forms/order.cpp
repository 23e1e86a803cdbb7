#include "values/forms/order.hpp"

#include <algorithm>

namespace upstar::forms {
namespace {

constexpr std::uint64_t answer_bit = std::uint64_t{1} << 63U;
constexpr std::size_t initial_entries = 1024;

// For different leaves.
bool is_leaf_less(const Leaf& g, const Leaf& h) {
  if (g.number != h.number) return g.number < h.number;
  return h.ups - g.ups >= ((g.nimber ^ h.nimber) == 1 ? 2 : 1);
}

}  // namespace

Order::Order(Guard& guard, Nodes& nodes, TellingOptions& telling, CacheSize cache_size)
    : guard_(guard),
      nodes_(nodes),
      telling_(telling),
      cache_size_(cache_size),
      passed_in_runs_(guard) {
  forget();
}

void Order::forget() {
  cache_ = {guard_, cache_size_ == CacheSize::one_slot ? 1 : initial_entries};
  stores_until_growth_ = initial_entries;
  passed_in_runs_ = FlatTable<std::uint64_t, std::size_t>(guard_);
}

Verdict Order::by_stops(Value g, Value h) const {
  const Rational left_of_g = nodes_.stop(g, Player::left);
  const Rational right_of_h = nodes_.stop(h, Player::right);
  if (left_of_g < right_of_h) return Verdict::yes;
  const bool is_refuted =
      left_of_g > nodes_.stop(h, Player::left) || nodes_.stop(g, Player::right) > right_of_h;
  return is_refuted ? Verdict::no : Verdict::open;
}

bool Order::look_up(Value g, Value h) {
  const std::uint64_t key = pair_key(g, h);
  ++counts_.lookups;
  if (const std::uint64_t entry = entry_for(key); (entry & ~answer_bit) == key) {
    ++counts_.hits;
    return (entry & answer_bit) != 0;
  }
  const bool answer = work_out(g, h);
  if (--stores_until_growth_ == 0) grow_cache();
  entry_for(key) = answer ? key | answer_bit : key;
  return answer;
}

bool Order::work_out(Value g, Value h) {
  guard_.poll();
  if (nodes_[g].is_leaf || nodes_[h].is_leaf) return work_out_with_leaf(g, h);
  return has_no_refutation(g, nodes_.options(g, Player::left), h, nodes_.options(h, Player::right));
}

bool Order::work_out_with_leaf(Value g, Value h) {
  if (nodes_[g].is_leaf && nodes_[h].is_leaf) {
    return is_leaf_less(*nodes_.as_leaf(g), *nodes_.as_leaf(h));
  }
  const auto has_option = [&](Value form, Player player, Value option) {
    return !nodes_[form].is_leaf &&
           std::ranges::binary_search(nodes_.options(form, player), option);
  };
  if (has_option(g, Player::left, h) || has_option(h, Player::right, g)) return false;
  std::vector<Value> telling;
  const auto worth_trying = [&](Value game, Player player, Value other) -> Values {
    if (nodes_[game].is_number) return {};  // the number avoidance theorem
    const std::size_t option_count = nodes_[other].left_count + nodes_[other].right_count;
    if (!telling_.applies_to(game, option_count)) {
      const Values options = nodes_.options(game, player);
      const bool is_long_run = nodes_[game].is_number_plus_nimber && options.size() > 16;
      return is_long_run ? first_as_good(player, options, other) : options;
    }
    telling = telling_.against(game, {&other, 1}, {});
    return telling;
  };
  return has_no_refutation(g, worth_trying(g, Player::left, h), h,
                           worth_trying(h, Player::right, g));
}

// The first of x, x*, x*2, ... that the player likes as much as `other`, or none. A long form is
// compared with each nimber in turn, so this goes on from where it last stopped.
Values Order::first_as_good(Player player, Values run, Value other) {
  const std::uint64_t key = pair_key(run[1], other) | (player == Player::left ? answer_bit : 0);
  std::size_t passed = passed_in_runs_.find(key).value_or(0);
  while (passed < run.size() && !is_as_good(player, run[passed], other)) ++passed;
  passed_in_runs_.insert(key, passed);
  return passed < run.size() ? run.subspan(passed, 1) : Values();
}

// The definition: no g^L ≥ h, and no h^R ≤ g. All the cheap tests come before any recursion.
bool Order::has_no_refutation(Value g, Values lefts_of_g, Value h, Values rights_of_h) {
  PerPlayer<bool> is_open;
  for (const Value option : lefts_of_g) {
    const Verdict verdict = at_a_glance(h, option);
    if (verdict == Verdict::yes) return false;
    is_open.left |= verdict == Verdict::open;
  }
  for (const Value option : rights_of_h) {
    const Verdict verdict = at_a_glance(option, g);
    if (verdict == Verdict::yes) return false;
    is_open.right |= verdict == Verdict::open;
  }
  return !(is_open.left && std::ranges::any_of(lefts_of_g, [&](Value gl) { return leq(h, gl); })) &&
         !(is_open.right && std::ranges::any_of(rights_of_h, [&](Value hr) { return leq(hr, g); }));
}

// A cache much larger than the store mostly holds pairs that are never asked about again, so past
// that size it grows only under lasting pressure.
void Order::grow_cache() {
  const std::size_t entries = 2 * cache_.size();
  stores_until_growth_ = entries > 4 * nodes_.size() ? 8 * entries : entries;
  if (cache_size_ == CacheSize::one_slot || !guard_.can_spare(entries * sizeof(std::uint64_t))) {
    return;
  }
  const LargeArray<std::uint64_t> old = std::exchange(cache_, {guard_, entries});
  for (const std::uint64_t entry : old) {
    guard_.poll();
    if (entry != 0) entry_for(entry & ~answer_bit) = entry;
  }
}

}  // namespace upstar::forms
