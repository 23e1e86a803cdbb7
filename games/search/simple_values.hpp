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

// Whether the player, starting, wins g + rest.
bool wins_beside(Store& store, Player player, Value g, Value rest);

// The same for an impartial game, of which is_nimber(n) tells whether it is worth *n. That is asked
// only where it matters. The rest must be fit to play out.
bool wins_beside_nimber(Store& store, Player player, Value rest,
                        const std::function<bool(unsigned)>& is_nimber);

// Whether the value has so few positions that a search can afford to make moves in it.
bool is_fit_to_play_out(Store& store, Value rest);

}  // namespace upstar::search
