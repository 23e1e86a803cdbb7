#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/explain/step.hpp"
#include "lang/compile/nodes.hpp"

namespace upstar {

// What an expression gave, and how. `explain` and `check` work from this, so they evaluate nothing
// twice, and can tell a game from a number that was counted or measured.
struct Trace {
  const Node* node;
  Object answer{};
  std::optional<Invocation> call{};
  const ChainNode* chain = nullptr;
  std::vector<Trace> operands{};  // of the chain
};

Trace trace_of(Frame& frame, const Node& node);

// Whether the answer is one that a function or a nim operator worked out, and is not just a game
// that was written down.
bool is_measurement(const Trace& trace);

// The steps of the measurements in it that have a working. They may be none.
std::vector<Step> measurement_steps(Interpreter& interpreter, const Trace& trace);

// The answer, but with a sum of plain numbers left as a sum.
Object unsimplified(Interpreter& interpreter, const Trace& trace);

Explanation explain_trace(Interpreter& interpreter, const Trace& trace);

// Source text on one line, cut if it is long.
std::string quoted_source(const Interpreter& interpreter, const Site& site);

// An object in a report, cut if it is long.
std::string reported_text(const Interpreter& interpreter, const Object& object);

}  // namespace upstar
