#pragma once

#include <string>
#include <vector>

#include "games/explain/working.hpp"
#include "games/heaps/rules.hpp"

// The working for impartial games.
namespace upstar::heaps {

// `g` is these heaps under these rules.
void explain_heaps(Working& working, const Position& g, const RulesPtr& rules,
                   const std::vector<Integer>& heaps);

// The nim-value of each option, and their mex.
void explain_by_mex(Working& working, const Position& g);

// The binary columns of the parts' nim-values, and each winning move in `g`, their sum.
void explain_by_nim_sum(Working& working, const Position& g, const std::vector<std::string>& labels,
                        const std::vector<Integer>& values);

}  // namespace upstar::heaps
