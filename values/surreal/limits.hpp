#pragma once

#include <cstddef>

// The limits on infinite numbers. docs/limits.md lists them for users.
namespace upstar::limits {

// A product costs the square of this.
inline constexpr std::size_t surreal_terms = 1'000;
// On the way to a result, terms may yet cancel.
inline constexpr std::size_t surreal_terms_in_passing = 100 * surreal_terms;

// ω^ω^ω has 3. Every operation recurses on them.
inline constexpr std::size_t surreal_levels = 32;

// A common factor is found in one integer, with a digit for each power that might occur.
inline constexpr std::size_t common_factor_bits = std::size_t{1} << 22U;

// A fraction's signs can repeat with a period as long as its denominator is large.
inline constexpr std::size_t written_signs = 100'000;

// Reading and writing signs recurse on them.
inline constexpr std::size_t nested_repeats = 100;

// Each level of brackets with both colours inside makes the work four times as long, and can double
// the terms of the denominator.
inline constexpr std::size_t nested_series = 6;

}  // namespace upstar::limits
