#pragma once

#include "games/position.hpp"

// Braces with no bar, whose options must be impartial.
namespace upstar {
class Interpreter;
struct Site;
}  // namespace upstar

namespace upstar::rulesets {

// {options}, written at the interpreter's site. In the body of a `game`, looking into the options
// would undo their laziness, so there the test waits until they have values.
PositionPtr barless_position(Interpreter& interpreter, const Positions& options);

// Throws Error if an option's value is known, and is not a nimber.
void review_known_options(Interpreter& interpreter, const Position& braces, const Site& site);

[[noreturn]] void reject_partizan(Interpreter& interpreter, const Position& option,
                                  const Site& site);

}  // namespace upstar::rulesets
