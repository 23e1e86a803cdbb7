#include "repl/output/console.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <chrono>
#include <cstdlib>
#include <optional>
#include <utility>

#include "values/platform/files.hpp"
#include "values/support/errors.hpp"

namespace upstar::repl {
namespace {

constexpr std::size_t most_waiting_bytes = std::size_t{1} << 16U;
// Long enough for a reader that is only busy to take what is left.
constexpr auto grace = std::chrono::milliseconds(200);
constexpr std::string_view erase_line = "\r\x1b[K";

bool takes_escapes(int descriptor) {
  return isatty(descriptor) != 0 && environment("TERM") != "dumb";
}

Paint paint_for(int descriptor, ColourChoice choice) {
  if (choice != ColourChoice::automatic) return {choice == ColourChoice::always};
  return {takes_escapes(descriptor) && environment("NO_COLOR").empty()};
}

std::optional<int> columns_of(int descriptor) {
  constexpr int usual_columns = 80;
  winsize size{};
  if (ioctl(descriptor, TIOCGWINSZ, &size) != 0) return std::nullopt;
  return size.ws_col == 0 ? usual_columns : size.ws_col;
}

}  // namespace

std::optional<int> Console::out_columns() { return columns_of(STDOUT_FILENO); }
std::optional<int> Console::err_columns() { return columns_of(STDERR_FILENO); }

Console::Console(ColourChoice colour, std::function<bool()> must_hurry)
    : must_hurry_(std::move(must_hurry)),
      is_out_terminal_(isatty(STDOUT_FILENO) != 0),
      can_erase_(takes_escapes(STDERR_FILENO)),
      out_paint_(paint_for(STDOUT_FILENO, colour)),
      err_paint_(paint_for(STDERR_FILENO, colour)) {}

void Console::out(std::string_view lines) {
  waiting_.append(lines).push_back('\n');
  if (is_out_terminal_ || waiting_.size() >= most_waiting_bytes) flush();
}

void Console::err(std::string_view lines) {
  flush();
  write(STDERR_FILENO, std::string(lines) + '\n');
}

void Console::flush() {
  if (has_status_) write(STDERR_FILENO, erase_line);
  has_status_ = false;
  if (failure_ == 0 && !has_given_up_) failure_ = write(STDOUT_FILENO, waiting_);
  waiting_.clear();
}

void Console::show_status(std::string_view line) {
  // A job in the background would write over the shell's prompt.
  if (!can_erase_ || tcgetpgrp(STDERR_FILENO) != getpgrp()) return;
  constexpr std::string_view stop_wrapping = "\x1b[?7l";
  constexpr std::string_view wrap_again = "\x1b[?7h";
  std::string text(erase_line);
  text.append(stop_wrapping).append(err_paint_(style::faint, line)).append(wrap_again);
  write(STDERR_FILENO, text);
  has_status_ = true;
}

int Console::write(int descriptor, std::string_view bytes) {
  using Clock = std::chrono::steady_clock;
  std::optional<Clock::time_point> deadline;
  try {
    const auto on_wait = [&] {
      if (!deadline && must_hurry_()) deadline = Clock::now() + grace;
      if (deadline && Clock::now() > *deadline) throw Interrupted();
    };
    return files::write_to(descriptor, bytes, on_wait).value();
  } catch (const Interrupted&) {
    has_given_up_ = has_given_up_ || descriptor == STDOUT_FILENO;
    return 0;
  }
}

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace upstar::repl
