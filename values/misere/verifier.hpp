#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "values/misere/monoid.hpp"

namespace upstar::misere {

// Proves, part by part, that a monoid gives the outcome of every sum: no move joins two sums that
// it calls P-positions, and each other sum but 0 has a move to one. It shares nothing with the way
// that the monoid was found.
class Verifier {
 public:
  Verifier(Effort& effort, std::shared_ptr<const Monoid> monoid);

  // Takes one more part, whose options have these images in rising order, if `image` is right for
  // it. After a throw, only the same part may be offered.
  bool admit(Element image, const Elements& options);
  // The same, for the one image that is right. Nothing if the part needs a larger monoid.
  std::optional<Element> admit_any(const Elements& options);

 private:
  // For each element, whether one of these options takes it into the P-portion.
  std::vector<bool> rescued_by(const Elements& options) const;
  bool fits(Element image, const std::vector<bool>& is_rescued) const;
  void record(Element image, const std::vector<bool>& is_rescued);
  bool add_stuck(Element context, Element image);

  Effort* effort_;
  std::shared_ptr<const Monoid> monoid_;
  // For each context z, the images of the sums X of admitted parts for which z·X is called an
  // N-position, though no move in X wins it. That is all that later parts need to know of X.
  std::vector<Elements> stuck_;
  std::vector<bool> is_stuck_;
  std::map<Elements, Element> admitted_;
};

}  // namespace upstar::misere
