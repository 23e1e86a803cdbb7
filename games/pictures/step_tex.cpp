#include "games/pictures/step_tex.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/pictures/figure_scene.hpp"
#include "games/tex/prose.hpp"

namespace upstar::pictures {
namespace {

// A step with no layout may still have a list in its text, on indented lines.
std::vector<Step::Layout> layouts_of(const Step& step) {
  if (step.layout) return {*step.layout};
  std::vector<Step::Layout> layouts;
  for (std::string_view rest = step.text; !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    if (line.starts_with("  ") && !layouts.empty()) {
      layouts.back().items.push_back({std::string(line.substr(2))});
    } else {
      layouts.push_back({std::string(line)});
    }
  }
  return layouts;
}

class StepWriter {
 public:
  StepWriter(Guard& guard, Notation notation) : guard_(guard), notation_(notation) {}

  void write(const Step::Layout& layout) {
    guard_.poll();
    const bool has_list = !layout.items.empty() || layout.table;
    text_ += text_.empty() ? "" : "\n\n";
    if (!layout.figures.empty()) {
      const Scene scene = scene_of(guard_, layout.figures, Numbers::shown).scaled(0.75);
      text_ += if_tikz("\\begin{center}\n" + to_tikz(scene, {12, 8}) + "\n\\end{center}") + "\n";
    }
    text_ += prose(layout.lead);
    if (!layout.items.empty()) write_items(layout.items);
    if (layout.table) write_table(*layout.table);
    if (!layout.closing.empty()) text_ += (has_list ? "\n" : " ") + prose(layout.closing);
  }

  std::string take() { return std::move(text_); }

 private:
  std::string prose(std::string_view text) const { return tex::prose(text, notation_); }

  static std::string if_tikz(const std::string& commands) {
    return "\n\\ifdefined\\tikzpicture\n" + commands + "\n\\fi";
  }

  void write_items(const std::vector<Step::Item>& items) {
    // The penalty keeps the list on one page with the words that lead to it.
    text_ +=
        "\n"
        R"(\begin{list}{}{\setlength{\itemsep}{2pt}\setlength{\parsep}{0pt})"
        R"(\setlength{\topsep}{2pt}\csname @beginparpenalty\endcsname=10000 }\raggedright)";
    for (const Step::Item& item : items) {
      text_ += "\n\\item{}";
      // The reply to a move is indented under it.
      const std::size_t indent = std::min(item.text.find_first_not_of(' '), item.text.size());
      if (indent > 0) text_ += R"(\qquad{})";
      if (!item.figures.empty()) {
        const Scene scene = scene_of(guard_, item.figures).scaled(0.4);
        text_ += if_tikz(to_tikz(scene, {5, 3}) + "\\quad");
      }
      text_ += item.figures.empty() ? "" : "\n";
      text_ += prose(item.text.substr(indent));
    }
    text_ += "\n\\end{list}";
  }

  // A long row, as of nim-values, is folded to stay on the page.
  void write_table(const Step::Table& table) {
    constexpr std::size_t most_characters = 70;
    const std::size_t columns = table.rows.front().size();
    const auto width = [&](std::size_t column) {
      std::size_t widest = 0;
      for (const auto& row : table.rows) widest = std::max(widest, character_count(row[column]));
      return widest + 2;
    };
    std::size_t first = 1;
    do {
      std::size_t end = first;
      for (std::size_t used = width(0); end < columns; ++end) {
        used += width(end);
        if (used > most_characters && end > first) break;
      }
      write_columns(table, first, end);
      first = end;
    } while (first < columns);
  }

  void write_columns(const Step::Table& table, std::size_t first, std::size_t end) {
    text_ += fmt::format("\n\\begin{{center}}\n\\begin{{tabular}}{{r{}}}",
                         std::string(end - first, 'r'));
    for (const auto& row : table.rows) {
      if (table.has_total && &row == &table.rows.back()) text_ += "\n\\hline";
      text_ += "\n{" + prose(row.front()) + "}";
      for (std::size_t column = first; column < end; ++column) text_ += " & " + prose(row[column]);
      text_ += R"( \\)";
      if (table.has_heading && &row == &table.rows.front()) text_ += "\n\\hline";
    }
    text_ += "\n\\end{tabular}\n\\end{center}";
  }

  Guard& guard_;
  Notation notation_;
  std::string text_;
};

}  // namespace

std::string steps_in_tex(Guard& guard, std::span<const Step> steps, Notation notation) {
  StepWriter writer(guard, notation);
  for (const Step& step : steps) {
    // What to type next is for the prompt, not for the page.
    if (step.rule == "pointer") continue;
    for (const Step::Layout& layout : layouts_of(step)) writer.write(layout);
  }
  return writer.take() + "\n\\par";
}

}  // namespace upstar::pictures
