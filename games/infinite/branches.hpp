#pragma once

#include <cstddef>
#include <vector>

#include "games/infinite/tall_picture.hpp"
#include "values/surreal/infinite_value.hpp"

namespace upstar::infinite {

// A stem with no fork in it, and all that it holds up.
struct Branch {
  Column stem;
  EdgeIndices edges{};  // of the stem, from its foot
  hackenbush::Vertex top = hackenbush::ground;
  std::vector<std::size_t> children{};  // the branches on its top that have repeats
  EdgeIndices crown{};                  // all the other edges that stand there
  Value crown_value{};
  InfiniteValue load{};  // of the children and the crown
  InfiniteValue value{};
};

// The first is the ground, which has no stem, and each comes before its children. Their values
// follow by the colon principle. Throws Error for a picture that this does not reach.
std::vector<Branch> branches_of(Engine& engine, const TallPicture& picture);

// The stem's signs, and then those of the number that it carries. It is not green.
surreal::Signs all_signs_of(Guard& guard, const Branch& branch);

// A few cuts, among which is one that wins beside `rest` if any move in the whole sum wins, unless
// such a move is in a crown or in the rest.
std::vector<Cut> promising_cuts(Engine& engine, const TallPicture& picture,
                                const std::vector<Branch>& branches, Player player,
                                const InfiniteValue& rest);

}  // namespace upstar::infinite
