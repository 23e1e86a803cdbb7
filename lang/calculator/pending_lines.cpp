#include "lang/calculator/pending_lines.hpp"

#include <algorithm>
#include <utility>

#include "lang/calculator/commands.hpp"
#include "lang/syntax/parse.hpp"

namespace upstar {

void PendingLines::add(std::string_view lines) {
  for (std::size_t start = 0; start <= lines.size();) {
    const std::size_t end = std::min(lines.find('\n', start), lines.size());
    lines_.emplace_back(lines.substr(start, end - start));
    start = end + 1;
  }
}

std::optional<std::string> PendingLines::take_input(Guard& guard) {
  if (!empty() && looks_like_command(lines_.front())) return take(1);
  // Doubles the count of lines until the input may have ended among them, and then halves the gap.
  std::size_t too_many = 0;
  while (unfinished_ < size()) {
    const std::size_t count = too_many > unfinished_ ? (unfinished_ + too_many + 1) / 2
                                                     : std::min(2 * unfinished_ + 1, size());
    const std::optional<std::size_t> settled =
        syntax::lines_before_unfinished(joined(count), guard);
    const bool is_next = count == unfinished_ + 1;
    if (is_next && !settled) return take(count);
    if (is_next || (settled && *settled <= unfinished_)) {
      unfinished_ = count;
    } else {
      too_many = count;
    }
  }
  return std::nullopt;
}

std::string PendingLines::take_last_line() {
  std::string line = std::move(lines_.back());
  lines_.pop_back();
  unfinished_ = std::min(unfinished_, size());
  return line;
}

std::string PendingLines::joined(std::size_t count) const {
  std::string text;
  for (std::size_t index = 0; index < count; ++index) {
    text.append(index > 0 ? "\n" : "").append(lines_[index]);
  }
  return text;
}

std::string PendingLines::take(std::size_t count) {
  std::string text = joined(count);
  lines_.erase(lines_.begin(), lines_.begin() + static_cast<std::ptrdiff_t>(count));
  unfinished_ = 0;
  return text;
}

}  // namespace upstar
