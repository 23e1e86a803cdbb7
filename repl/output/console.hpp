#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "repl/output/paint.hpp"

namespace upstar::repl {

enum class ColourChoice : std::uint8_t { automatic, always, never };

// Standard output and standard error, kept in order, and one line of status on a terminal.
class Console {
 public:
  // A write that a slow reader holds up is given up soon after `must_hurry` says so.
  Console(ColourChoice colour, std::function<bool()> must_hurry);

  // One or more lines, without the final newline. Output to a file or a pipe waits for a flush.
  void out(std::string_view lines);
  void err(std::string_view lines);
  // Writes the output that is waiting, and erases the status.
  void flush();
  bool has_waiting_output() const { return !waiting_.empty(); }

  // Replaces the status. Nothing is shown unless standard error is a terminal that can erase it.
  void show_status(std::string_view line);
  // Makes the next message overwrite the ^C that the terminal has echoed.
  void erase_echo() { has_status_ = can_erase_; }

  // The errno with which standard output failed, or 0. After a failure, output is dropped.
  int failure() const { return failure_; }

  // Whether a write was given up. Output is then dropped, until resume().
  bool has_given_up() const { return has_given_up_; }
  void resume() { has_given_up_ = false; }

  bool is_out_terminal() const { return is_out_terminal_; }
  // The width of each stream's terminal at this moment. Nothing for a file or a pipe.
  static std::optional<int> out_columns();
  static std::optional<int> err_columns();
  const Paint& out_paint() const { return out_paint_; }
  const Paint& err_paint() const { return err_paint_; }

 private:
  // Gives the errno of a failure, or 0.
  int write(int descriptor, std::string_view bytes);

  std::function<bool()> must_hurry_;
  bool is_out_terminal_;
  bool can_erase_;
  Paint out_paint_;
  Paint err_paint_;
  std::string waiting_;
  bool has_status_ = false;
  bool has_given_up_ = false;
  int failure_ = 0;
};

// The variable's value, or "" if it has none.
std::string_view environment(const char* name);

}  // namespace upstar::repl
