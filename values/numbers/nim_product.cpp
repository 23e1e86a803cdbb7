#include "values/numbers/nim_product.hpp"

#include <algorithm>
#include <bit>

namespace upstar {

Integer nim_product(Guard& guard, const Integer& a, const Integer& b) {
  if (a <= 1 || b <= 1) return a * b;
  guard.poll();
  // Split both at a Fermat power F = 2^half, which multiplies smaller nimbers in the ordinary way,
  // and whose square is F ⊕ F/2.
  const std::size_t half = std::bit_ceil(std::max(a.bit_length(), b.bit_length())) / 2;
  const Integer a_high = a >> half;
  const Integer b_high = b >> half;
  const Integer a_low = a ^ (a_high << half);
  const Integer b_low = b ^ (b_high << half);
  const Integer lows = nim_product(guard, a_low, b_low);
  const Integer highs = nim_product(guard, a_high, b_high);
  const Integer crossed = nim_product(guard, a_low ^ a_high, b_low ^ b_high);
  return ((crossed ^ lows) << half) ^ lows ^ nim_product(guard, highs, Integer(1) << (half - 1));
}

}  // namespace upstar
