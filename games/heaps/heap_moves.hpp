#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "games/engine.hpp"
#include "games/heaps/period.hpp"
#include "games/heaps/rules.hpp"
#include "games/heaps/winning_values.hpp"

// The moves in a single heap of any size.
namespace upstar::heaps {

struct HeapMove {
  Integer taken;
  Integer smaller;  // 0 unless the heap is split
  Integer larger;   // 0 if nothing is left
};

using HeapMoves = std::vector<HeapMove>;

using MoveFilter = std::function<bool(const Integer& smaller, const Integer& larger)>;

// These lists run from the least taken, and throw TooCostly at once if they would be too long.
HeapMoves all_moves(Guard& guard, const Rules& rules, const Integer& heap);
// With a period, the filter must not tell a heap from the one that the period likens it to.
HeapMoves moves_where(Guard& guard, const Rules& rules, const Integer& heap, MoveFilter is_wanted,
                      std::optional<Period> period);
HeapMoves moves_to_values(Engine& engine, const RulesPtr& rules, const Integer& heap,
                          const WinningValues& wanted);

// "take 8 from heap 1", for the heap with that number.
std::string action_text(const Rules& rules, const HeapMove& move, std::size_t number);

// "heap", "row" or "strip".
std::string_view heap_noun(const Rules& rules);

}  // namespace upstar::heaps
