#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "lang/calculator/completion.hpp"
#include "values/support/guard.hpp"

namespace upstar::repl {

using Completer = std::function<Completions(std::string_view before_cursor)>;

// How a reader waits.
struct Wait {
  const Guard& guard;           // for the memory that a long input takes
  std::function<void()> check;  // called many times a second; it throws a Failure to give up
};

// Where the user's lines come from: a terminal, or a pipe.
class LineReader {
 public:
  LineReader() = default;
  LineReader(const LineReader&) = delete;
  LineReader& operator=(const LineReader&) = delete;
  virtual ~LineReader() = default;

  // Nothing at the end of the input. A paste or a recalled entry may hold several lines. Only a
  // terminal shows the prompt.
  virtual std::optional<std::string> read(std::string_view prompt, const Completer& completer,
                                          const Wait& wait) = 0;
  // Whether more has come already.
  virtual bool has_more() const = 0;

  virtual bool is_terminal() const { return false; }
  // Adds an entry to the history, if there is one. Throws Error, once, if it cannot be saved.
  virtual void remember(const std::string& /*entry*/) {}
};

}  // namespace upstar::repl
