#pragma once

#include <optional>
#include <string>

#include "repl/input/line_reader.hpp"

namespace upstar::repl {

// Whether input has come, after waiting so long for it or for a signal.
bool input_comes(int milliseconds);
inline constexpr int moment_in_milliseconds = 50;

// Standard input as plain bytes.
class StandardInput : public LineReader {
 public:
  std::string read_all(const Wait& wait);
  std::optional<std::string> read(std::string_view prompt, const Completer& completer,
                                  const Wait& wait) override;
  bool has_more() const override { return !unread_.empty() || input_comes(0); }

 private:
  // False at the end of the input.
  bool read_more(const Wait& wait);

  std::string unread_;
};

}  // namespace upstar::repl
