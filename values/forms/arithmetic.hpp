#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "values/forms/remote_sums.hpp"
#include "values/forms/simplifier.hpp"

namespace upstar::forms {

// Sums and negatives of stored values.
class Arithmetic {
 public:
  Arithmetic(Guard& guard, Nodes& nodes, Order& order, Simplifier& simplifier)
      : guard_(guard),
        nodes_(nodes),
        simplifier_(simplifier),
        remote_sums_(guard, nodes, order, simplifier, *this),
        sums_(guard),
        first_terms_(guard) {}

  Value add(Value g, Value h);
  Value negate(Value g);

  void forget() {
    remote_sums_.forget();
    sums_ = FlatTable<Terms, Value>(guard_);
    first_terms_ = FlatTable<Value, Terms>(guard_);
  }
  const CacheCounts& counts() const { return counts_; }

 private:
  class OptionLists;
  struct Terms {
    Value g;
    Value h;

    static Terms of(Value a, Value b) { return {std::min(a, b), std::max(a, b)}; }
    bool operator==(const Terms&) const = default;
    // One value is often added to many that were made together, so those sums lie together.
    std::uint64_t hash() const {
      return mix(pair_key(Value(g.index() / 4), h)) * 4 + g.index() % 4;
    }
  };

  Value work_out_sum(Value g, Value h);
  std::optional<Value> from_other_sums(Value g, Value h);
  Value translate(Value g, Value number);
  void require_expandable(Value g) const;

  Guard& guard_;
  Nodes& nodes_;
  Simplifier& simplifier_;
  RemoteSums remote_sums_;
  FlatTable<Terms, Value> sums_;
  FlatTable<Value, Terms> first_terms_;  // of each value that was first made as a sum
  std::vector<Value> stack_;  // the options gathered so far, for every level of the recursion
  CacheCounts counts_;
};

}  // namespace upstar::forms
