#pragma once

#include "values/numbers/integer.hpp"
#include "values/support/guard.hpp"

namespace upstar {

// The product in the field of nimbers. Neither factor is negative.
Integer nim_product(Guard& guard, const Integer& a, const Integer& b);

}  // namespace upstar
