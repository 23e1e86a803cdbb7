#pragma once

#include <memory>
#include <string>
#include <vector>

#include "games/position.hpp"

namespace upstar::heaps {

// A player takes one of her own amounts from a heap.
class PartizanSubtraction;
using PartizanSubtractionPtr = std::shared_ptr<const PartizanSubtraction>;

// Every amount is positive.
PartizanSubtractionPtr partizan_subtraction(PerPlayer<std::vector<Integer>> amounts);

// As the language writes it: `partizan_subtraction([1, 3], [2])`.
const std::string& name_of(const PartizanSubtraction& rules);

// The heap is not negative.
PositionPtr partizan_heap(PartizanSubtractionPtr rules, Integer heap);

}  // namespace upstar::heaps
