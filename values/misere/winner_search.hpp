#pragma once

#include <optional>
#include <unordered_map>

#include "values/misere/quotient_search.hpp"

namespace upstar::misere {

// Finds who wins a sum. It stops at the first good move, and at any sum that is tame or that the
// quotient so far covers.
class WinnerSearch {
 public:
  WinnerSearch(Effort& effort, const Family& family, const QuotientSearch& quotient)
      : effort_(effort), family_(family), quotient_(quotient) {}

  // Throws OutOfEffort, and keeps what it has learnt.
  bool is_p_position(const Sum& sum);
  std::size_t size() const { return known_.size(); }

 private:
  std::optional<bool> without_search(const Sum& sum) const;

  Effort& effort_;
  const Family& family_;
  const QuotientSearch& quotient_;
  std::unordered_map<Sum, bool> known_;
};

}  // namespace upstar::misere
