#include "games/pictures/step_lines.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "games/pictures/terminal.hpp"

namespace upstar::pictures {
namespace {

constexpr int list_indent = 2;
constexpr int narrowest_text = 24;

// The text between those spaces that lie in no form or call; or between all spaces.
std::vector<std::string_view> chunks_of(std::string_view line, bool keeps_forms) {
  std::vector<std::string_view> chunks;
  int depth = 0;
  std::size_t start = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const bool opens_call = line[at] == '(' && (depth > 0 || (at > 0 && line[at - 1] != ' '));
    if (line[at] == '{' || opens_call) ++depth;
    if ((line[at] == '}' || line[at] == ')') && depth > 0) --depth;
    if (line[at] != ' ' || (keeps_forms && depth > 0)) continue;
    chunks.push_back(line.substr(start, at - start));
    start = at + 1;
  }
  chunks.push_back(line.substr(start));
  return chunks;
}

// The lines after the first start with `hang` spaces.
std::vector<std::string> filled(std::string_view text, int columns, int hang) {
  std::vector<std::string> lines(1);
  bool is_fresh = true;
  const auto add = [&](std::string_view chunk) {
    if (!is_fresh && width_of(lines.back()) + 1 + width_of(chunk) > columns) {
      if (chunk.empty()) return;
      lines.emplace_back(hang, ' ');
      is_fresh = true;
    }
    lines.back().append(is_fresh ? "" : " ").append(chunk);
    is_fresh = false;
  };
  for (const std::string_view chunk : chunks_of(text, true)) {
    if (width_of(chunk) <= columns - hang) {
      add(chunk);
    } else {
      std::ranges::for_each(chunks_of(chunk, false), add);
    }
  }
  return lines;
}

void append_lines(std::string& page, std::string_view lines) {
  page.append(page.empty() ? "" : "\n").append(lines);
}

std::string indented(const Canvas& canvas, bool has_colour) {
  Canvas page(canvas.notation());
  page.paste(0, list_indent, canvas);
  return page.text(has_colour);
}

// Each figure stands in a column on the left of its line, if that leaves room for the text.
std::string items_on_screen(const std::vector<Step::Item>& items, Notation notation, int columns,
                            bool has_colour) {
  std::vector<Canvas> figures;
  int widest = 0;
  int tallest = 0;
  for (const Step::Item& item : items) {
    Canvas figure = canvas_of(item.figures, notation, Numbers::hidden);
    if (list_indent + figure.width() + 3 + narrowest_text > columns) figure = Canvas(notation);
    widest = std::max(widest, figure.width());
    tallest = std::max(tallest, figure.height());
    figures.push_back(std::move(figure));
  }
  const int margin = widest == 0 ? 0 : widest + 3;
  std::string page;
  for (std::size_t index = 0; index < items.size(); ++index) {
    Canvas& row = figures[index];
    const std::string& text = items[index].text;
    const int hang = list_indent * (text.starts_with(' ') ? 2 : 1);
    const auto lines = filled(text, columns - list_indent - margin, hang);
    int at = std::max(0, (row.height() - static_cast<int>(lines.size())) / 2);
    for (const std::string& line : lines) row.write(at++, margin, line);
    append_lines(page, (tallest > 1 && index > 0 ? "\n" : "") + indented(row, has_colour));
  }
  return tallest > 1 ? page + '\n' : page;
}

// A table is never wrapped, but its columns are dealt out among several.
std::string table_on_screen(const Step::Table& table, int columns) {
  const auto text_of = [](const Step::Table& part) {
    return Step::Layout{.lead = {}, .table = part}.text().substr(1);
  };
  const std::size_t count = table.rows.front().size();
  std::string page;
  Step::Table part = table;
  int used = 0;
  const auto start_part = [&] {
    for (auto& row : part.rows) row.resize(1);
  };
  const auto width_at = [&](std::size_t column) {
    int widest = 0;
    for (const auto& row : table.rows) widest = std::max(widest, width_of(row[column]));
    return widest + 2;
  };
  start_part();
  for (std::size_t column = 1; column < count; ++column) {
    if (used > 0 && width_at(0) + used + width_at(column) > columns) {
      append_lines(page, text_of(part) + "\n");
      start_part();
      used = 0;
    }
    for (std::size_t row = 0; row < table.rows.size(); ++row)
      part.rows[row].push_back(table.rows[row][column]);
    used += width_at(column);
  }
  append_lines(page, text_of(part));
  return page;
}

}  // namespace

std::string wrapped(std::string_view text, int columns) {
  std::string page;
  for (std::size_t start = 0; start <= text.size();) {
    const std::string_view line = text.substr(start, text.find('\n', start) - start);
    const std::size_t indent = std::min(line.find_first_not_of(' '), line.size());
    const int room = columns - static_cast<int>(indent);
    bool is_first = start == 0;
    for (const std::string& part :
         filled(line.substr(indent), room, indent > 0 ? list_indent : 0)) {
      page.append(std::exchange(is_first, false) ? "" : "\n").append(indent, ' ').append(part);
    }
    start += line.size() + 1;
  }
  return page;
}

std::string steps_on_screen(std::span<const Step> steps, Notation notation, int columns,
                            bool has_colour) {
  std::string page;
  for (const Step& step : steps) {
    const Step::Layout layout = step.layout.value_or(Step::Layout{step.text});
    const bool has_list = !layout.items.empty() || layout.table;
    const bool is_one_paragraph = !has_list && !layout.closing.empty();
    // After words such as "Left can:", the figure would look like the first move.
    const Canvas figure = canvas_of(layout.figures, notation, Numbers::shown);
    if (figure.height() > 0 && list_indent + figure.width() <= columns) {
      append_lines(page, (page.empty() || page.ends_with('\n') ? "" : "\n") +
                             indented(figure, has_colour) + "\n");
    }
    append_lines(page, wrapped(is_one_paragraph ? layout.text() : layout.lead, columns));
    if (!layout.items.empty())
      append_lines(page, items_on_screen(layout.items, notation, columns, has_colour));
    if (layout.table) append_lines(page, table_on_screen(*layout.table, columns));
    if (has_list && !layout.closing.empty()) append_lines(page, wrapped(layout.closing, columns));
  }
  if (page.ends_with('\n')) page.pop_back();
  return page;
}

}  // namespace upstar::pictures
