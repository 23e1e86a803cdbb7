#pragma once

#include <optional>
#include <vector>

#include "games/heaps/period.hpp"
#include "games/heaps/rules.hpp"
#include "values/misere/quotient_search.hpp"

namespace upstar::misere {

// The heaps of one ruleset, from 0 up, as sums in a family.
class HeapRow {
 public:
  HeapRow(heaps::RulesPtr rules, Effort& effort, Family& family)
      : rules_(std::move(rules)), effort_(effort), family_(family) {}

  const heaps::Rules& rules() const { return *rules_; }
  // The first heap that it does not have.
  std::size_t size() const { return sums_.size(); }
  const Sum& operator[](std::size_t heap) const { return sums_[heap]; }

  void add_heap();

  // Adds heaps, and solves the whole family, until it has this heap or a period.
  void solve_towards(QuotientSearch& quotient, const std::optional<Integer>& heap);

  // That of the heaps' images. Heaps whose options have the same images have the same image, so the
  // proof for nim-values serves. It holds for as long as the quotient does not grow.
  std::optional<heaps::Period> period(const QuotientSearch& quotient) const;
  // The quotient covers the row.
  void seek_period(const QuotientSearch& quotient);

 private:
  heaps::RulesPtr rules_;
  Effort& effort_;
  Family& family_;
  std::vector<Sum> sums_{Sum()};
  std::optional<heaps::Period> period_;
  std::size_t order_at_proof_ = 0;
};

}  // namespace upstar::misere
