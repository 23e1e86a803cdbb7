#pragma once

#include <optional>

#include "repl/input/history.hpp"
#include "repl/input/line_reader.hpp"
#include "repl/output/console.hpp"

namespace upstar::repl {

// A terminal, through GNU readline. As readline's state is global, make only one.
class LineEditor : public LineReader {
 public:
  // It edits on standard output if that is a terminal and `may_use_output`.
  LineEditor(const Console& console, bool may_use_output)
      : edits_on_output_(may_use_output && console.is_out_terminal()),
        paint_(edits_on_output_ ? console.out_paint() : console.err_paint()) {}

  std::optional<std::string> read(std::string_view prompt, const Completer& completer,
                                  const Wait& wait) override;
  bool has_more() const override;
  bool is_terminal() const override { return true; }
  void remember(const std::string& entry) override;

 private:
  // Left until the first read, so that a script does not pay for it.
  void set_up();

  bool edits_on_output_;
  Paint paint_;
  bool is_set_up_ = false;
  std::optional<History> history_;  // until it fails
  std::string last_entry_;
};

}  // namespace upstar::repl
