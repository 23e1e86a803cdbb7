#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "values/misere/effort.hpp"
#include "values/misere/family.hpp"
#include "values/numbers/integer.hpp"

namespace upstar::misere {

using Element = std::uint16_t;
using Elements = std::vector<Element>;

// A finite commutative monoid with a P-portion.
class Monoid {
 public:
  static constexpr Element identity = 0;
  static constexpr std::size_t largest_order = 10'000;

  // How parts act on states of some kind, each of which is one element.
  struct Action {
    std::uint32_t start = 0;
    std::size_t parts = 0;
    std::function<std::uint32_t(std::uint32_t, Part)> add;
    std::function<bool(std::uint32_t)> is_p;
  };

  // The quotient of the game with no moves.
  Monoid() = default;
  // Also gives the image of each part. Throws TooLarge past largest_order.
  Monoid(Effort& effort, const Action& action, Elements& images);

  std::size_t order() const { return is_p_.size(); }
  Element product(Element a, Element b) const { return products_[a * order() + b]; }
  Element power(Element a, const Integer& exponent) const;
  bool is_p(Element a) const { return is_p_[a] != 0; }

 private:
  Elements products_ = {identity};
  std::vector<std::uint8_t> is_p_ = {0};
};

}  // namespace upstar::misere
