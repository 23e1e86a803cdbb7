#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "values/notation.hpp"

namespace upstar::printing {

struct Symbols {
  PerPlayer<std::string_view> arrow;
  PerPlayer<std::string_view> double_arrow;
  PerPlayer<std::string_view> tiny_opening;
  std::string_view tiny_closing;
  std::string_view star;
  std::string_view plus_or_minus;
  std::string_view opening;
  std::string_view closing;
};

// In the order of Notation.
inline constexpr std::array all_symbols = {
    Symbols{{"↑", "↓"}, {"⇑", "⇓"}, {"tiny(", "miny("}, ")", "*", "±", "{", "}"},
    Symbols{{"^", "v"}, {"^^", "vv"}, {"Tiny(", "Miny("}, ")", "*", "+-", "{", "}"},
    Symbols{{R"({\uparrow})", R"({\downarrow})"},
            {R"({\Uparrow})", R"({\Downarrow})"},
            {"{+}_{", "{-}_{"},
            "}",
            R"({\ast})",
            R"(\pm )",
            R"(\{)",
            R"(\})"},
};

constexpr const Symbols& symbols_of(Notation notation) {
  return all_symbols[static_cast<std::size_t>(notation)];
}

// What stands between the sides of a form.
inline std::string bars(std::size_t count, Notation notation) {
  if (notation != Notation::latex) return std::string(count, '|');
  return count == 1 ? R"( \mid )" : R"( \mathrel{)" + std::string(count, '|') + "} ";
}

}  // namespace upstar::printing
