#pragma once

#include <memory>
#include <optional>

#include "values/misere/p_positions.hpp"
#include "values/misere/verifier.hpp"

namespace upstar::misere {

// The misère quotient of a family's first parts, kept verified as it takes in more. After a throw
// it is still that of the parts solved, and can go on.
class QuotientSearch {
 public:
  QuotientSearch(Effort& effort, const Family& family);

  // Takes in the first so many parts. Throws OutOfEffort or TooLarge.
  void solve(std::size_t parts);

  std::size_t parts_solved() const { return images_.size(); }
  bool covers(const Sum& sum) const { return sum.empty() || sum.back() < parts_solved(); }
  const std::shared_ptr<const Monoid>& monoid() const { return monoid_; }
  const Elements& images() const { return images_; }
  // Of a sum that it covers.
  Element image(const Sum& sum) const;

 private:
  void enlarge();
  Monoid::Action action_on_first(std::size_t parts);

  Effort& effort_;
  const Family& family_;
  PPositions p_positions_;
  std::shared_ptr<const Monoid> monoid_;
  Elements images_;
  Verifier verifier_;
};

}  // namespace upstar::misere
