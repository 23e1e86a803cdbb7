#pragma once

#include <cstddef>

// How far the tables of nim-values go. docs/heaps.md lists these for users.
namespace upstar::heaps {

// A period is sought this far unless the user says otherwise.
inline constexpr std::size_t usual_largest_heap = 1'000'000;

// Under repeating digits, values that pass this are taken to climb for ever.
inline constexpr std::size_t largest_value_before_period = 10'000;

// Partizan values that have not repeated by the time that this many have come are taken not to.
inline constexpr std::size_t most_partizan_values = 1000;

// A table this long takes minutes for the easiest games, and gigabytes.
inline constexpr std::size_t largest_tabulated_heap = 100'000'000;

// Four gigabytes each, and far more than anyone would wait for.
inline constexpr std::size_t most_wythoff_positions = 1'000'000'000;
inline constexpr std::size_t most_chomp_positions = 1'000'000'000;

}  // namespace upstar::heaps
