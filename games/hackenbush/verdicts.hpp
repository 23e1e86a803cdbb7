#pragma once

#include <cstdint>
#include <vector>

#include "games/engine.hpp"
#include "games/hackenbush/picture.hpp"

// Who wins picture + rest under the ordinary rules, so far as can be told without its value.
namespace upstar::hackenbush {

enum class Verdict : std::uint8_t { unknown, wins, loses };

Verdict judge_moving_first(Engine& engine, const Picture& picture, Player player, Value rest);

// For each edge that the player may cut, how they fare by cutting it.
std::vector<Verdict> judge_cuts(Engine& engine, const Picture& picture, Player player, Value rest);

}  // namespace upstar::hackenbush
