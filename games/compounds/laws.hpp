#pragma once

#include <cstdint>
#include <optional>

#include "games/compounds/compound.hpp"

// The laws that give the value of a compound with no search.
namespace upstar::compounds {

enum class Law : std::uint8_t {
  least_heap,    // a conjunctive sum of Nim heaps
  total_heap,    // a selective sum of Nim heaps
  least_count,   // a conjunctive sum of integers
  number_sum,    // a selective sum of numbers
  numbers,       // a product of numbers
  copies,        // a product with an integer
  nimbers,       // a product of impartial games
  distribution,  // a product with a sum or a multiple
};

struct Reduction {
  Law law;
  PositionPtr simpler;  // of the same value
};

std::optional<Reduction> reduction_of(Engine& engine, const Compound& compound);

// The Nim heap with the same game tree, if the components are Nim heaps and there is one.
std::optional<Integer> nim_heap_of(Engine& engine, const Compound& compound);

}  // namespace upstar::compounds
