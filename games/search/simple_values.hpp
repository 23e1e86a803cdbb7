#pragma once

#include <functional>
#include <optional>

#include "values/store.hpp"

// What a search for the winner can do with the values beside its board.
namespace upstar::search {

// Whether the player, moving first, wins some fixed game plus the value.
using WinsWith = std::function<bool(Player, Value)>;

// The value of that game, if it is a simple number or such a number plus star. Each guess x is
// settled by who wins the game less x, which costs far less than a canonical form.
std::optional<Value> simple_value(Store& store, const WinsWith& wins_with);

// The value of an impartial game: the nimber that makes it a loss for the first player.
Value impartial_value(Store& store, const WinsWith& wins_with);

// Whether the value has so few positions that a search can afford to make moves in it.
bool is_fit_to_play_out(Store& store, Value rest);

}  // namespace upstar::search
