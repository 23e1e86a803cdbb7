#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "games/position.hpp"

namespace upstar {

// The places in `moves` of those that a person may mean by `words`: an action, whole or cut short
// ("cut edge 1", "take 3 heap 2", "row 1 column 2"), or the position that it leads to. Of moves
// that fit equally well and give the same form, it keeps the first.
std::vector<std::size_t> moves_meant(Engine& engine, const Moves& moves, std::string_view words);

}  // namespace upstar
