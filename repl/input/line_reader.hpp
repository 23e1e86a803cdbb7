#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace upstar::repl {

// What Tab may put in place of the end of the text before the cursor.
struct Completions {
  std::size_t replaced_bytes = 0;
  std::vector<std::string> choices{};
  bool wants_file_name = false;  // in which case the reader finds the choices
};
using Completer = std::function<Completions(std::string_view before_cursor)>;

// Where the user's lines come from: a terminal, or a pipe.
class LineReader {
 public:
  LineReader() = default;
  LineReader(const LineReader&) = delete;
  LineReader& operator=(const LineReader&) = delete;
  virtual ~LineReader() = default;

  // Nothing at the end of the input. A paste or a recalled entry may hold several lines. Ctrl-C
  // throws Interrupted. Only a terminal shows the prompt.
  virtual std::optional<std::string> read(std::string_view prompt, const Completer& completer) = 0;

  virtual bool is_terminal() const { return false; }
  // Adds an entry to the history, if there is one.
  virtual void remember(const std::string& /*entry*/) {}
};

}  // namespace upstar::repl
