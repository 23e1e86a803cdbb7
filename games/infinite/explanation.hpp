#pragma once

#include <span>
#include <string>
#include <vector>

#include "games/explain/working.hpp"
#include "games/infinite/branches.hpp"

// The steps to the value of each kind of infinite position, short of the conclusion.
namespace upstar::infinite {

// Short enough for a sentence.
std::string shown(const Working& working, const Surreal& x);
std::string shown(const Working& working, const InfiniteValue& g);

void explain_number(Working& working, const Surreal& x);
void explain_heaps(Working& working, std::span<const Surreal> heaps);
void explain_branches(Working& working, const TallPicture& picture,
                      const std::vector<Branch>& branches);

// From the signs to their number, as the edges of a stalk or as signs.
void explain_signs(Working& working, const surreal::Signs& signs, bool is_stalk);

}  // namespace upstar::infinite
