#pragma once

#include <cstdint>

#include "values/support/errors.hpp"
#include "values/support/guard.hpp"

namespace upstar::misere {

class OutOfEffort : public TooCostly {
 public:
  OutOfEffort() : TooCostly("this needs more steps than its limit") {}
};

// Counts the steps of a method that may never end, so that it stops at the same place on every
// machine. Unlike a Guard::Allowance it holds inside another. A step is about one look-up.
class Effort {
 public:
  static constexpr std::uint64_t unlimited = UINT64_MAX;

  explicit Effort(Guard& guard) : guard_(guard) {}

  Guard& guard() const { return guard_; }
  std::uint64_t left() const { return left_; }
  void allow(std::uint64_t steps) { left_ = steps; }

  // Also polls the guard.
  void spend(std::uint64_t steps = 1) {
    guard_.poll();
    if (steps > left_) throw OutOfEffort();
    left_ -= steps;
  }

 private:
  Guard& guard_;
  std::uint64_t left_ = unlimited;
};

}  // namespace upstar::misere
