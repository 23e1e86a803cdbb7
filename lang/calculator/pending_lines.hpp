#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "values/support/guard.hpp"

namespace upstar {

// Lines that a prompt has been given and has not run. An input is the fewest lines that need no
// more. Finding it among lines that were added together takes few parses, however long it is.
class PendingLines {
 public:
  // One or more lines, without a final newline.
  void add(std::string_view lines);
  bool empty() const { return lines_.empty(); }
  std::size_t size() const { return lines_.size(); }
  // All of them, without a final newline.
  std::string text() const { return joined(size()); }

  // Removes the first input. Nothing if it needs more lines.
  std::optional<std::string> take_input(Guard& guard);
  std::string take_all() { return take(size()); }
  std::string take_last_line();

 private:
  std::string joined(std::size_t count) const;
  std::string take(std::size_t count);

  std::deque<std::string> lines_;
  std::size_t unfinished_ = 0;  // the input is known to have more lines than this
};

}  // namespace upstar
