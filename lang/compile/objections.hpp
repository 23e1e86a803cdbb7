#pragma once

#include <string>
#include <vector>

#include "lang/compile/trace.hpp"
#include "lang/runtime/event.hpp"

// Why a claim is false.
namespace upstar {

// All of it but the text of the claim.
Objection comparison_objection(Interpreter& interpreter, const Trace& a, syntax::Infix comparison,
                               const Trace& b);

// For a call that gave false.
Objection call_objection(Interpreter& interpreter, const CallNode& claim, const Trace& made);

// Whether the claim asks what is in a collection, or where a move leads, and not how values
// compare.
bool is_matching(Engine& engine, const Object& a, syntax::Infix comparison, const Object& b);
// What there is to say of such a claim, true or false. Empty for any other.
std::vector<Step> steps_on_matching(Interpreter& interpreter, const Object& a,
                                    syntax::Infix comparison, const Object& b);

// "½ < 1". Nothing unless both are games or numbers.
std::optional<std::string> true_relation(Interpreter& interpreter, const Object& a,
                                         const Object& b);

// A line that says what is false, and then lines of detail.
std::string text_of(const Objection& objection);

}  // namespace upstar
