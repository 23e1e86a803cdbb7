#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace upstar::syntax {

struct Character {
  char32_t code = 0;
  std::size_t size = 0;  // in bytes; 0 if there is no valid character
};

Character first_character(std::string_view text);
// Whether UTF-8 can spell it.
bool is_character(char32_t code);
void append_character(std::string& text, char32_t code);

// What a name may start with, and what it may go on with.
bool is_letter(char32_t code);
bool is_name_part(char32_t code);
// Whether it shows on a screen.
bool is_visible(char32_t code);

// With typographic variants undone (NFKC): the ligature in `ﬁlter`, or the small digits in `³⁄₁₆`.
std::string plain_text(std::string_view text);

}  // namespace upstar::syntax
