#include "lang/calculator/completion.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "lang/calculator/commands.hpp"
#include "lang/syntax/parse.hpp"
#include "lang/syntax/words.hpp"
#include "values/support/sort_unique.hpp"

namespace upstar {
namespace {

struct Symbol {
  std::string_view name;
  std::string_view glyph;
};

constexpr auto symbols = std::to_array<Symbol>({
    {"\\up", "↑"},     {"\\down", "↓"},    {"\\Up", "⇑"},      {"\\Down", "⇓"},
    {"\\pm", "±"},     {"\\star", "∗"},    {"\\tiny", "⧾"},    {"\\miny", "⧿"},
    {"\\half", "½"},   {"\\quarter", "¼"}, {"\\eighth", "⅛"},  {"\\squared", "²"},
    {"\\le", "≤"},     {"\\ge", "≥"},      {"\\ne", "≠"},      {"\\confused", "∥"},
    {"\\oplus", "⊕"},  {"\\otimes", "⊗"},  {"\\times", "×"},   {"\\cdot", "·"},
    {"\\langle", "⟨"}, {"\\rangle", "⟩"},  {"\\uparrow", "↑"}, {"\\downarrow", "↓"},
    {"\\omega", "ω"},
});

bool is_inside_string(std::string_view text) {
  bool is_inside = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '"') is_inside = !is_inside;
    if (is_inside && text[i] == '\\') ++i;
  }
  return is_inside;
}

// Those of the candidates that start with the stem.
Completions among(std::vector<std::string> candidates, std::string_view stem) {
  std::erase_if(candidates, [&](const std::string& word) { return !word.starts_with(stem); });
  sort_unique(candidates);
  return {.replaced_bytes = stem.size(), .choices = std::move(candidates)};
}

Completions complete_symbol(std::string_view stem) {
  std::vector<Symbol> matches;
  for (const Symbol& symbol : symbols) {
    if (symbol.name == stem) return {stem.size(), {std::string(symbol.glyph)}};
    if (symbol.name.starts_with(stem)) matches.push_back(symbol);
  }
  Completions completions{.replaced_bytes = stem.size()};
  for (const Symbol& symbol : matches) {
    const auto is_alike = [&](const Symbol& other) { return other.glyph == symbol.glyph; };
    if (std::ranges::all_of(matches, is_alike)) return {stem.size(), {std::string(symbol.glyph)}};
    completions.choices.push_back(fmt::format("{} {}", symbol.name, symbol.glyph));
  }
  return completions;
}

Completions complete_name(std::string_view stem, bool is_for_help, const Registry& registry,
                          const std::vector<std::string>& user_names) {
  std::vector<std::string> names = {"ans"};
  for (const std::string_view keyword : syntax::keywords()) names.emplace_back(keyword);
  for (const Builtin& builtin : registry.all()) names.emplace_back(builtin.name);
  names.insert(names.end(), user_names.begin(), user_names.end());
  Completions completions = among(std::move(names), stem);
  if (completions.choices.size() != 1 || is_for_help) return completions;

  std::string& name = completions.choices.front();
  const Builtin* builtin = registry.find(name);
  const bool is_users = std::ranges::find(user_names, name) != user_names.end();
  const bool is_call = builtin != nullptr && builtin->signature.starts_with(name + '(');
  if (is_call && !is_users && name != "help") name += '(';
  return completions;
}

}  // namespace

Completions complete(std::string_view before_cursor, const Registry& registry,
                     const std::vector<std::string>& user_names) {
  const std::string_view line = before_cursor.substr(before_cursor.rfind('\n') + 1);
  if (line.starts_with(':') && line.find(' ') == std::string::npos) {
    return among(command_names(), line);
  }
  if (line.starts_with(":load ") || line.starts_with(":save ") || is_inside_string(before_cursor)) {
    return {.wants_file_name = true};
  }
  const std::size_t start =
      line.size() - syntax::word_before(line, static_cast<std::uint32_t>(line.size())).size();
  if (start > 0 && line[start - 1] == '\\') return complete_symbol(line.substr(start - 1));
  if (line.starts_with(":format ")) return among(format_names(), line.substr(start));
  return complete_name(line.substr(start), help_query(line).has_value(), registry, user_names);
}

std::string symbol_table() {
  constexpr std::size_t columns = 6;
  std::string table;
  for (std::size_t i = 0; i < symbols.size(); ++i) {
    const bool ends_row = (i + 1) % columns == 0;
    table += fmt::format("  {} {:{}}", symbols[i].glyph, symbols[i].name, ends_row ? 1 : 9);
    if (ends_row && i + 1 < symbols.size()) table += '\n';
  }
  return table;
}

}  // namespace upstar
