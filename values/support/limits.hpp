#pragma once

#include <cstddef>

// The fixed limits. docs/limits.md lists them for users.
namespace upstar::limits {

// Keeps one arithmetic step, which cannot be interrupted, short.
inline constexpr std::size_t number_bits = std::size_t{1} << 24U;

// *n has n options. Past this many, a rule that must visit each one would never finish.
inline constexpr std::size_t listed_options = 1'000'000;

// Adding *n to a game that is no leaf takes at least n² steps.
inline constexpr std::size_t nimber_in_sum = 10'000;

// n ups plus such a game, n copies of it, and an ordinal sum with a branch of n moves all have
// canonical forms about n levels deep.
inline constexpr std::size_t repetitions = 1'000'000;

// Deeper nesting is a runaway generator, and every later pass recurses on it.
inline constexpr std::size_t nested_brackets = 10'000;

// Deeper recursion is almost surely endless.
inline constexpr std::size_t nested_calls = 100'000;

// Longer play in a user's `game` is almost surely endless.
inline constexpr std::size_t game_depth = 1'000'000;

// A loopy game is explored whole, and one with more positions almost surely has no end of them.
inline constexpr std::size_t loopy_positions = 3'000'000;

// A longer value prints as a summary: its text can be exponential in its size.
inline constexpr std::size_t printed_characters = 1'000'000;
inline constexpr std::size_t printed_characters_at_prompt = 2'000;

}  // namespace upstar::limits
