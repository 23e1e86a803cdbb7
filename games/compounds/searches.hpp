#pragma once

#include "games/compounds/compound.hpp"

namespace upstar::compounds {

// From the rules alone, visiting each combination of the components' positions once.
Value searched_value(Engine& engine, const Compound& compound);

}  // namespace upstar::compounds
