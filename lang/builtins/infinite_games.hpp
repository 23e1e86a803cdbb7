#pragma once

#include <vector>

#include "lang/runtime/call.hpp"
#include "values/surreal/number.hpp"

// For the built-ins on heaps, whose sizes may be ordinals.
namespace upstar {

// Whether any of Call::items() is an infinite position. If so, the rest take them as ordinals.
bool has_infinite_item(const Call& call);
std::vector<Surreal> ordinal_items(const Call& call);
Object infinite_nim(Call& call);
Object infinite_nim_sum(Call& call);

}  // namespace upstar
