#include "lang/runtime/transcript.hpp"

#include <cctype>
#include <ranges>

#include "lang/runtime/names.hpp"

namespace upstar {
namespace {

bool mentions_answer(std::string_view text) {
  const auto is_in_name = [text](std::size_t index) {
    return index < text.size() &&
           (std::isalnum(static_cast<unsigned char>(text[index])) != 0 || text[index] == '_');
  };
  for (std::size_t start = text.find(answer_name); start != std::string_view::npos;
       start = text.find(answer_name, start + 1)) {
    if (!is_in_name(start - 1) && !is_in_name(start + answer_name.size())) return true;
  }
  return false;
}

}  // namespace

std::string Transcript::definitions() const {
  // Backwards, since a result is kept only if a later statement that is kept reads it as `ans`.
  std::vector<std::string> lines;
  bool needs_answer = false;
  for (const Entry& entry : std::views::reverse(entries_)) {
    const bool gives_answer = entry.sets_answer && needs_answer;
    if (!entry.may_define && !gives_answer) continue;
    const std::string text(entry.statement.text());
    lines.push_back(gives_answer ? std::string(answer_name) + " = (" + text + ")" : text);
    needs_answer = (needs_answer && !gives_answer) || mentions_answer(text);
  }
  std::string script;
  for (const std::string& line : std::views::reverse(lines)) script += line + "\n";
  return script;
}

}  // namespace upstar
