#pragma once

#include <optional>
#include <vector>

#include "values/forms/remote_sums.hpp"
#include "values/forms/simplifier.hpp"
#include "values/forms/sum_table.hpp"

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
    sums_ = SumTable(guard_);
    first_terms_ = FlatTable<Value, Terms>(guard_);
  }
  const CacheCounts& counts() const { return counts_; }

 private:
  class OptionLists;
  struct Terms {
    Value g;
    Value h;
  };

  Value work_out_sum(Value g, Value h);
  std::optional<Value> from_other_sums(Value g, Value h);
  Value translate(Value g, Value number);
  void require_expandable(Value g) const;

  Guard& guard_;
  Nodes& nodes_;
  Simplifier& simplifier_;
  RemoteSums remote_sums_;
  SumTable sums_;
  FlatTable<Value, Terms> first_terms_;  // of each value that was first made as a sum
  std::vector<Value> stack_;  // the options gathered so far, for every level of the recursion
  CacheCounts counts_;
};

}  // namespace upstar::forms
