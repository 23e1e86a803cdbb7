#pragma once

#include <string>
#include <string_view>

// Any text, for LaTeX with no package. What these give never stops pdfLaTeX: a character that it
// has no glyph for appears as its code point, and as itself under XeLaTeX and LuaLaTeX.
namespace upstar::tex {

// For text mode, character for character.
std::string verbatim(std::string_view text);

// The same in typewriter type, for either mode.
std::string code(std::string_view text);

// How math mode spells a character that is neither a Latin letter nor a digit. Empty if it cannot.
std::string_view symbol_for(std::string_view character);

// What a raised or a lowered character stands for, as "2" for ² and ₂. Empty for any other.
std::string_view raised(std::string_view character);
std::string_view lowered(std::string_view character);

}  // namespace upstar::tex
