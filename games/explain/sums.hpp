#pragma once

#include "games/explain/working.hpp"

namespace upstar {

// A sum as the user wrote it. A small one is worked out from the definition.
void explain_sum(Working& working, const Positions& terms);

// The independent parts of g, with their values found. Empty unless there are several, and neither
// they nor their values are too much for a report.
Positions valued_parts(Engine& engine, const Position& g);

}  // namespace upstar
