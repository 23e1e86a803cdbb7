#pragma once

#include <string>
#include <vector>

#include "games/hackenbush/picture.hpp"
#include "games/weight.hpp"

// Atomic weights of pictures under the ordinary rules. Only a jungle with cycles that is not parted
// needs its value.
namespace upstar::hackenbush {

SmallSum weigh_jungle(Engine& engine, const Picture& picture, const Terrain& terrain);

Weight weigh_picture(Engine& engine, const Picture& picture);

// In words, the rules that weigh_picture() uses on it.
std::vector<std::string> rules_of_weighing(Engine& engine, const Picture& picture);

}  // namespace upstar::hackenbush
