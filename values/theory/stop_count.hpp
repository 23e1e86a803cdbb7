#pragma once

#include "values/store.hpp"

namespace upstar {

// The lines of play in the canonical form, by either player at each move, that end on reaching a
// number.
Integer stop_count(Store& store, Value g);

}  // namespace upstar
