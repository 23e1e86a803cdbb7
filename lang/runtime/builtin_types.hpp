#pragma once

#include "lang/runtime/type.hpp"

// The types of the kinds that Object itself knows. Each is defined in a type_of_*.cpp.
namespace upstar {

const Type& nothing_type();
const Type& boolean_type();
const Type& player_type();

const Type& number_type();
// Values and positions.
const Type& game_type();
const Type& move_type();

const Type& string_type();
// Ranges too.
const Type& list_type();

}  // namespace upstar
