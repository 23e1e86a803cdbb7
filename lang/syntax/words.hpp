#pragma once

#include <cstdint>
#include <string_view>

// Small questions about a script's raw text.
namespace upstar::syntax {

// `game` is none: it starts a definition only before a name.
bool is_keyword(std::string_view word);
// `v`, `vv` or `v3`.
bool is_down(std::string_view word);
// `vvv` and longer: names, which are downs unless the user has given them another meaning.
bool is_long_down(std::string_view word);
bool is_digit(char byte);

// The run of letters and digits that starts, or ends, at the offset. It may be empty.
std::string_view word_at(std::string_view text, std::uint32_t offset);
std::string_view word_before(std::string_view text, std::uint32_t offset);

// Where the last visible character before the offset ends.
std::uint32_t visible_end_before(std::string_view text, std::uint32_t offset);
bool is_first_on_line(std::string_view text, std::uint32_t offset);
// Whether `±` or `+-` comes last before the offset.
bool follows_plus_minus(std::string_view text, std::uint32_t offset);

}  // namespace upstar::syntax
