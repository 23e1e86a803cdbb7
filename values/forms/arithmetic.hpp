#pragma once

#include <cstdint>
#include <vector>

#include "values/forms/simplifier.hpp"

namespace upstar::forms {

// Sums and negatives of stored values.
class Arithmetic {
 public:
  Arithmetic(Guard& guard, Nodes& nodes, Simplifier& simplifier)
      : guard_(guard), nodes_(nodes), simplifier_(simplifier), sums_(guard) {}

  Value add(Value g, Value h);
  Value negate(Value g);

  void forget() { sums_ = FlatTable<std::uint64_t, Value>(guard_); }
  const CacheCounts& counts() const { return counts_; }

 private:
  class OptionLists;

  Value work_out_sum(Value g, Value h);
  Value translate(Value g, Value number);
  void require_expandable(Value g) const;

  Guard& guard_;
  Nodes& nodes_;
  Simplifier& simplifier_;
  FlatTable<std::uint64_t, Value> sums_;
  std::vector<Value> stack_;  // the options gathered so far, for every level of the recursion
  CacheCounts counts_;
};

}  // namespace upstar::forms
