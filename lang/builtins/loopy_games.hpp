#pragma once

#include "lang/runtime/call.hpp"
#include "values/loopy/game.hpp"

// What the built-ins on short games need to take loopy ones too.
namespace upstar {

loopy::Game loopy_value_of(const Call& call, std::size_t index = 0);

// Of the first argument. For s & t it is the stop of s & the stop of t.
Object loopy_stop(const Call& call, Player starter);

}  // namespace upstar
