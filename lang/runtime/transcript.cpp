#include "lang/runtime/transcript.hpp"

#include <algorithm>
#include <cctype>
#include <memory>
#include <ranges>

#include "lang/runtime/names.hpp"

namespace upstar {
namespace {

bool mentions(std::string_view text, std::string_view word) {
  const auto is_in_name = [text](std::size_t index) {
    return index < text.size() &&
           (std::isalnum(static_cast<unsigned char>(text[index])) != 0 || text[index] == '_');
  };
  for (std::size_t start = text.find(word); start != std::string_view::npos;
       start = text.find(word, start + 1)) {
    if (!is_in_name(start - 1) && !is_in_name(start + word.size())) return true;
  }
  return false;
}

// Then any later statement may read `ans` without naming it.
bool may_read_answer_later(std::string_view text) {
  return mentions(text, answer_name) && (mentions(text, "def") || mentions(text, "game") ||
                                         text.find("->") != std::string_view::npos);
}

}  // namespace

std::string Transcript::definitions() const {
  const auto first_reader = std::ranges::find_if(
      entries_, [](const Entry& entry) { return may_read_answer_later(entry.statement.text()); });
  // Backwards, since a result is kept only if a later statement that is kept reads it as `ans`.
  std::vector<std::string> lines;
  bool needs_answer = false;
  for (const Entry& entry : std::views::reverse(entries_)) {
    const bool gives_answer = entry.sets_answer && needs_answer;
    if (!entry.may_define && !gives_answer) continue;
    const std::string text(entry.statement.text());
    lines.push_back(gives_answer ? std::string(answer_name) + " = (" + text + ")" : text);
    const bool follows_reader = &entry > std::to_address(first_reader);
    needs_answer = (needs_answer && !gives_answer) || follows_reader || mentions(text, answer_name);
  }
  std::string script;
  for (const std::string& line : std::views::reverse(lines)) script += line + "\n";
  return script;
}

}  // namespace upstar
