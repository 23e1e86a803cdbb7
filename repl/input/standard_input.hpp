#pragma once

#include <optional>
#include <string>

#include "repl/calculator.hpp"
#include "repl/input/line_reader.hpp"

namespace upstar::repl {

// Whether input has come, after waiting a moment for it or for a signal.
bool wait_for_input(Calculator& calculator);

// Standard input as plain bytes. While it waits it polls the guard, so it may throw a Failure.
class StandardInput : public LineReader {
 public:
  explicit StandardInput(Calculator& calculator) : calculator_(calculator) {}

  std::string read_all();
  std::optional<std::string> read(std::string_view prompt, const Completer& completer) override;

 private:
  // False at the end of the input.
  bool read_more();

  Calculator& calculator_;
  std::string unread_;
};

}  // namespace upstar::repl
