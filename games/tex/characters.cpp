#include "games/tex/characters.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>

#include "values/support/text.hpp"

namespace upstar::tex {
namespace {

using Spelling = std::pair<std::string_view, std::string_view>;

// clang-format off
constexpr auto math_spellings = std::to_array<Spelling>({
    {"{", R"(\{)"}, {"}", R"(\})"}, {"|", "|"}, {"<", "<"}, {">", ">"}, {"*", R"({\ast})"},
    {"\\", R"(\backslash )"}, {"−", "-"}, {"±", R"(\pm )"}, {"×", R"(\times )"},
    {"·", R"(\cdot )"}, {"÷", R"(\div )"}, {"⊕", R"(\oplus )"}, {"⊗", R"(\otimes )"},
    {"≤", R"(\leq )"}, {"≥", R"(\geq )"}, {"≠", R"(\neq )"}, {"≈", R"(\approx )"},
    {"≡", R"(\equiv )"}, {"∥", R"(\parallel )"}, {"‖", R"(\parallel )"}, {"∈", R"(\in )"},
    {"⧏", R"(\mathrel{\triangleleft|})"}, {"⧐", R"(\mathrel{|\triangleright})"},
    {"→", R"(\to )"}, {"←", R"(\leftarrow )"}, {"⇒", R"(\Rightarrow )"},
    {"↑", R"({\uparrow})"}, {"↓", R"({\downarrow})"},
    {"⇑", R"({\Uparrow})"}, {"⇓", R"({\Downarrow})"},
    {"∞", R"(\infty )"}, {"∅", R"(\emptyset )"}, {"…", R"(\ldots )"}, {"√", R"(\surd )"},
    {"☆", R"({\star})"}, {"★", R"({\star})"}, {"•", R"({\bullet})"}, {"●", R"({\bullet})"},
    {"½", R"(\frac{1}{2})"}, {"¼", R"(\frac{1}{4})"}, {"¾", R"(\frac{3}{4})"},
    {"⅛", R"(\frac{1}{8})"}, {"⅜", R"(\frac{3}{8})"}, {"⅝", R"(\frac{5}{8})"},
    {"⅞", R"(\frac{7}{8})"}, {"⌊", R"(\lfloor )"}, {"⌋", R"(\rfloor )"}, {"′", R"({}^{\prime})"},
    {"α", R"(\alpha )"}, {"β", R"(\beta )"}, {"γ", R"(\gamma )"}, {"δ", R"(\delta )"},
    {"ε", R"(\varepsilon )"}, {"ζ", R"(\zeta )"}, {"η", R"(\eta )"}, {"θ", R"(\theta )"},
    {"ι", R"(\iota )"}, {"κ", R"(\kappa )"}, {"λ", R"(\lambda )"}, {"μ", R"(\mu )"},
    {"ν", R"(\nu )"}, {"ξ", R"(\xi )"}, {"π", R"(\pi )"}, {"ρ", R"(\rho )"},
    {"σ", R"(\sigma )"}, {"τ", R"(\tau )"}, {"υ", R"(\upsilon )"}, {"φ", R"(\varphi )"},
    {"χ", R"(\chi )"}, {"ψ", R"(\psi )"}, {"ω", R"(\omega )"}, {"Γ", R"(\Gamma )"},
    {"Δ", R"(\Delta )"}, {"Θ", R"(\Theta )"}, {"Λ", R"(\Lambda )"}, {"Ξ", R"(\Xi )"},
    {"Π", R"(\Pi )"}, {"Σ", R"(\Sigma )"}, {"Φ", R"(\Phi )"}, {"Ψ", R"(\Psi )"},
    {"Ω", R"(\Omega )"},
});

// What TeX would obey, join to a neighbour or set as another glyph.
constexpr auto text_spellings = std::to_array<Spelling>({
    {"$", R"({\char36})"}, {"&", R"(\&)"}, {"#", R"(\#)"}, {"%", R"(\%)"}, {"_", R"(\_)"},
    {"^", R"(\^{})"}, {"~", R"(\~{})"}, {"\"", R"(\texttt{\char34})"}, {"`", R"(\`{})"},
    {"–", "{--}"}, {"—", "{---}"}, {"─", "{---}"}, {"‘", "{`}"}, {"’", "{'}"}, {"“", "{``}"},
    {"”", "{''}"}, {"…", R"(\ldots{})"}, {"\u00A0", "~"}, {"\n", " "}, {"\t", " "},
});

constexpr auto raised_spellings = std::to_array<Spelling>({
    {"⁰", "0"}, {"¹", "1"}, {"²", "2"}, {"³", "3"}, {"⁴", "4"}, {"⁵", "5"}, {"⁶", "6"}, {"⁷", "7"},
    {"⁸", "8"}, {"⁹", "9"}, {"⁺", "+"}, {"⁻", "-"}, {"ⁿ", "n"}, {"ᵏ", "k"}, {"ᴸ", "L"}, {"ᴿ", "R"},
    {"⁽", "("}, {"⁾", ")"},
});

constexpr auto lowered_spellings = std::to_array<Spelling>({
    {"₀", "0"}, {"₁", "1"}, {"₂", "2"}, {"₃", "3"}, {"₄", "4"}, {"₅", "5"}, {"₆", "6"}, {"₇", "7"},
    {"₈", "8"}, {"₉", "9"}, {"₊", "+"}, {"₋", "-"}, {"ₙ", "n"}, {"ₖ", "k"}, {"ᵢ", "i"}, {"ₜ", "t"},
});
// clang-format on

// LaTeX's first font encoding can build these. Others, such as ð and ą, are errors there.
constexpr std::string_view known_letters =
    "àáâãäåæçèéêëìíîïñòóôõöøùúûüýÿßÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝ"
    "āăćčďēěğīıłńňōőœřśşšťūůűźżžĀĂĆČĎĒĚĞĪİŁŃŇŌŐŒŘŚŞŠŤŪŮŰŹŻŽ";

std::string_view looked_up(std::span<const Spelling> table, std::string_view character) {
  const auto found = std::ranges::find(table, character, &Spelling::first);
  return found == table.end() ? std::string_view() : found->second;
}

std::uint32_t code_point_of(std::string_view character) {
  std::uint32_t point = static_cast<unsigned char>(character[0]) & (0x7FU >> character.size());
  for (const char byte : character.substr(1)) {
    point = point << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
  }
  return point;
}

bool is_printable_ascii(std::string_view character) {
  return character[0] >= ' ' && character[0] <= '~';
}

std::string spelt_for_text(std::string_view character) {
  if (const auto spelling = looked_up(text_spellings, character); !spelling.empty()) {
    return std::string(spelling);
  }
  if (const auto symbol = symbol_for(character); !symbol.empty()) {
    return fmt::format("${}$", symbol);
  }
  if (const auto up = raised(character); !up.empty()) return fmt::format("$^{{{}}}$", up);
  if (const auto down = lowered(character); !down.empty()) return fmt::format("$_{{{}}}$", down);
  if (is_printable_ascii(character)) return std::string(character);
  if (const std::string escape = escape_for(character); !escape.empty()) return code(escape);
  if (known_letters.find(character) != std::string_view::npos) return std::string(character);
  return fmt::format(R"(\ifdefined\Umathchar {}\else\texttt{{[U+{:04X}]}}\fi{{}})", character,
                     code_point_of(character));
}

// Some font makes one glyph of two of these in a row.
bool would_join(std::string_view character, std::string_view rest) {
  return rest.starts_with(character) &&
         std::string_view("-',<>").find(character) != std::string_view::npos;
}

}  // namespace

std::string_view symbol_for(std::string_view character) {
  return looked_up(math_spellings, character);
}
std::string_view raised(std::string_view character) {
  return looked_up(raised_spellings, character);
}
std::string_view lowered(std::string_view character) {
  return looked_up(lowered_spellings, character);
}

std::string verbatim(std::string_view text) {
  std::string out;
  while (!text.empty()) {
    const std::string_view character = leading_character(text);
    text.remove_prefix(character.size());
    out += character == " " && out.ends_with(' ') ? R"(\ )" : spelt_for_text(character);
    if (would_join(character, text)) out += "{}";
  }
  return out;
}

std::string code(std::string_view text) {
  constexpr std::size_t longest_unbroken = 24;
  std::string out = R"(\texttt{)";
  for (std::size_t unbroken = 1; !text.empty(); ++unbroken) {
    const std::string_view character = leading_character(text);
    text.remove_prefix(character.size());
    if (character == " ") {
      out += R"(\ )";
      unbroken = 0;
    } else if (!is_printable_ascii(character)) {
      out += spelt_for_text(character);
    } else if (std::string_view(R"(\{}$^~_`")").find(character) != std::string_view::npos) {
      out += fmt::format(R"({{\char{}}})", character == "`" ? 18 : int{character[0]});
    } else {
      out += std::string_view("&#%").find(character) != std::string_view::npos ? "\\" : "";
      out += character;
      if (would_join(character, text)) out += "{}";
    }
    if (unbroken >= (character == "|" ? longest_unbroken / 2 : longest_unbroken) && !text.empty()) {
      out += R"(\allowbreak{})";
      unbroken = 0;
    }
  }
  return out + "}";
}

}  // namespace upstar::tex
