#pragma once

#include <cstdint>

#include "values/forms/nodes.hpp"
#include "values/forms/telling_options.hpp"
#include "values/store.hpp"

namespace upstar::forms {

// Decides g ≤ h for stored values.
class Order {
 public:
  Order(Guard& guard, Nodes& nodes, TellingOptions& telling, CacheSize cache_size);

  bool leq(Value g, Value h) {
    const Verdict verdict = at_a_glance(g, h);
    return verdict == Verdict::open ? look_up(g, h) : verdict == Verdict::yes;
  }

  // Whether the player likes g at least as much as h.
  bool is_as_good(Player player, Value g, Value h) {
    return player == Player::left ? leq(h, g) : leq(g, h);
  }

  // Whether g ≤ h, as far as can be told without looking at options.
  Verdict at_a_glance(Value g, Value h) const {
    if (g == h) return Verdict::yes;
    const Node& low = nodes_[g];
    const Node& high = nodes_[h];
    if (!low.has_bounds || !high.has_bounds) [[unlikely]] {
      return by_stops(g, h);
    }
    return leq_by_bounds(low.bounds, high.bounds);
  }

  void forget();
  const CacheCounts& counts() const { return counts_; }

 private:
  Verdict by_stops(Value g, Value h) const;
  bool look_up(Value g, Value h);
  bool work_out(Value g, Value h);
  bool work_out_with_leaf(Value g, Value h);
  Values first_as_good(Player player, Values run, Value other);
  bool has_no_refutation(Value g, Values lefts_of_g, Value h, Values rights_of_h);
  std::uint64_t& entry_for(std::uint64_t key) const {
    return cache_[mix(key) & (cache_.size() - 1)];
  }
  void grow_cache();

  Guard& guard_;
  Nodes& nodes_;
  TellingOptions& telling_;
  CacheSize cache_size_;
  // An entry is a whole pair and its answer, so the cache may forget but cannot lie.
  LargeArray<std::uint64_t> cache_;
  std::size_t stores_until_growth_ = 0;
  FlatTable<std::uint64_t, std::size_t> passed_in_runs_;
  CacheCounts counts_;
};

}  // namespace upstar::forms
