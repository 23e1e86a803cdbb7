#pragma once

#include <optional>

#include "repl/calculator.hpp"
#include "repl/input/history.hpp"
#include "repl/input/line_reader.hpp"

namespace upstar::repl {

// A terminal, through GNU readline. As readline's state is global, make only one.
class LineEditor : public LineReader {
 public:
  explicit LineEditor(Calculator& calculator) : calculator_(calculator) {}

  std::optional<std::string> read(std::string_view prompt, const Completer& completer) override;
  bool is_terminal() const override { return true; }
  void remember(const std::string& entry) override;

 private:
  // Left until the first read, so that a script does not pay for it.
  void set_up();

  Calculator& calculator_;
  bool is_set_up_ = false;
  Paint paint_;
  std::optional<History> history_;  // until it fails
  std::string last_entry_;
};

}  // namespace upstar::repl
