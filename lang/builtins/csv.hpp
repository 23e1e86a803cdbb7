#pragma once

#include "lang/runtime/call.hpp"

namespace upstar {

// The body of to_csv.
Object csv_of_argument(Call& call);

}  // namespace upstar
