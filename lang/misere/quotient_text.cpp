#include "lang/misere/quotient_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "games/misere/wording.hpp"
#include "games/tex/prose.hpp"

namespace upstar::misere {
namespace {

using Lines = std::vector<std::string>;

constexpr std::size_t line_width = 78;
constexpr std::size_t longest_label = 50;

// Text that stands in every notation, or else words among TeX's mathematics.
std::string words(std::string_view text, Notation notation) {
  return notation == Notation::latex ? fmt::format(R"(\textrm{{{}}})", tex::prose(text))
                                     : in_notation(text, notation);
}

std::string_view by_notation(Notation notation, std::string_view book, std::string_view ascii,
                             std::string_view latex) {
  return notation == Notation::book ? book : notation == Notation::ascii ? ascii : latex;
}

std::string opening(const Quotient& quotient, Notation notation) {
  const Lines letters = quotient.spelling.letters();
  return fmt::format("{}{}{}", by_notation(notation, "⟨", "<", R"(\langle )"),
                     fmt::join(letters, ", "),
                     letters.empty() ? "" : by_notation(notation, " | ", " | ", R"( \mid )"));
}

std::string_view closing(Notation notation) {
  return by_notation(notation, "⟩", ">", R"(\rangle)");
}

// The items with commas between them, on as many lines as they need.
void add_wrapped(Lines& lines, std::string start, const Lines& items, std::string_view end,
                 Notation notation) {
  lines.push_back(std::move(start));
  for (const std::string& item : items) {
    if (&item != items.data()) {
      const bool fits = character_count(lines.back()) + character_count(item) + 3 <= line_width;
      lines.back() += fits ? ", " : ",";
      if (!fits) lines.emplace_back(notation == Notation::latex ? R"(\quad )" : "  ");
    }
    lines.back() += item;
  }
  lines.back() += end;
}

std::string heading_of_heaps(const Quotient& quotient) {
  if (!quotient.period) return fmt::format("Heaps 0 to {}:", quotient.heaps.size() - 1);
  return fmt::format("Heaps, with period {} from heap {}:", quotient.period->length,
                     quotient.period->start);
}

// In rows of one period, if that fits, so that the pattern shows.
void add_heaps(Lines& lines, const Quotient& quotient, Notation notation) {
  lines.push_back(words(heading_of_heaps(quotient), notation));
  Lines images;
  std::size_t width = 0;
  for (const Element image : quotient.heaps) {
    width = std::max(width,
                     character_count(images.emplace_back(quotient.spelling.word(image, notation))));
  }
  const std::size_t label_width = std::to_string(images.size() - 1).size();
  const std::size_t most_in_row =
      std::max<std::size_t>((line_width - label_width - 3) / (width + 1), 1);
  const std::size_t period = quotient.period ? quotient.period->length : 0;
  const std::size_t in_row =
      period >= 4 && period <= most_in_row ? period : std::min<std::size_t>(most_in_row, 10);
  for (std::size_t heap = 0; heap < images.size(); ++heap) {
    if (heap % in_row == 0) lines.push_back(fmt::format("  {:>{}}:", heap, label_width));
    const bool is_last = (heap + 1) % in_row == 0 || heap + 1 == images.size();
    lines.back() += (notation == Notation::latex ? R"(\ \ )" : " ") + images[heap];
    if (!is_last) lines.back().append(width - character_count(images[heap]), ' ');
  }
}

void add_parts(Lines& lines, Engine& engine, const Quotient& quotient, Notation notation) {
  lines.push_back(words("Images:", notation));
  for (const auto& [part, image] : quotient.parts) {
    engine.guard().poll();
    const bool is_latex = notation == Notation::latex;
    const std::string label =
        barless_form(engine, *part, is_latex ? Notation::book : notation, longest_label);
    lines.push_back(fmt::format("  {} {} {}", is_latex ? tex::formula(label) : label,
                                by_notation(notation, "→", "->", R"(\mapsto)"),
                                quotient.spelling.word(image, notation)));
  }
}

}  // namespace

std::string presentation_text(const Quotient& quotient, Notation notation) {
  return fmt::format("{}{}{}", opening(quotient, notation),
                     fmt::join(quotient.spelling.relations(notation), ", "), closing(notation));
}

std::string quotient_text(Engine& engine, const Quotient& quotient, Notation notation) {
  Lines lines = {
      words(fmt::format("A misère quotient of order {}", quotient.monoid->order()), notation)};
  add_wrapped(lines, "Q = " + opening(quotient, notation), quotient.spelling.relations(notation),
              closing(notation), notation);
  Lines portion;
  for (const Element element : quotient.p_portion()) {
    portion.push_back(quotient.spelling.word(element, notation));
  }
  add_wrapped(lines, std::string(by_notation(notation, "P = {", "P = {", R"(P = \{)")), portion,
              by_notation(notation, "}", "}", R"(\})"), notation);
  if (quotient.heaps.empty()) {
    add_parts(lines, engine, quotient, notation);
  } else {
    add_heaps(lines, quotient, notation);
  }
  if (notation != Notation::latex) return fmt::format("{}", fmt::join(lines, "\n"));
  return fmt::format("\\begin{{array}}{{l}}\n{}\n\\end{{array}}", fmt::join(lines, " \\\\\n"));
}

}  // namespace upstar::misere
