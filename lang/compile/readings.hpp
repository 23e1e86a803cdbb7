#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/explain/step.hpp"
#include "lang/compile/trace.hpp"

// What else the writer of a false claim may have meant.
namespace upstar {

struct Reading {
  std::string spelling;     // of the whole claim
  std::string_view reason;  // how the notation in question is really read
};

// The claim respelt as each common misreading of its notation would have it. It is one expression,
// or two with the operator of a comparison between them. None of them is known to hold.
std::vector<Reading> other_readings(const syntax::Source& source,
                                    std::span<const syntax::Expression* const> sides,
                                    std::string_view comparison, Notation notation);

// "It would hold as `3·↑ = ↑ + ↑ + ↑`. …"
Step reading_step(const Reading& reading, Notation notation);

// For `a = b`, where the two are things of different kinds that are easily taken for each other,
// such as a player and an outcome, or a nimber and its size.
std::optional<Step> mistaken_kind(Interpreter& interpreter, const Trace& a, const Trace& b);

}  // namespace upstar
