#include "repl/output/console.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>

namespace upstar::repl {
namespace {

constexpr std::size_t most_waiting_bytes = std::size_t{1} << 16U;
constexpr std::string_view erase_line = "\r\x1b[K";

bool takes_escapes(int descriptor) {
  return isatty(descriptor) != 0 && environment("TERM") != "dumb";
}

Paint paint_for(int descriptor, ColourChoice choice) {
  if (choice != ColourChoice::automatic) return {choice == ColourChoice::always};
  return {takes_escapes(descriptor) && environment("NO_COLOR").empty()};
}

}  // namespace

Console::Console(ColourChoice colour)
    : is_out_terminal_(isatty(STDOUT_FILENO) != 0),
      can_erase_(takes_escapes(STDERR_FILENO)),
      out_paint_(paint_for(STDOUT_FILENO, colour)),
      err_paint_(paint_for(STDERR_FILENO, colour)) {}

void Console::out(std::string_view lines) {
  waiting_.append(lines).push_back('\n');
  if (is_out_terminal_ || waiting_.size() >= most_waiting_bytes) flush();
}

void Console::err(std::string_view lines) {
  flush();
  write_all(STDERR_FILENO, std::string(lines) + '\n');
}

void Console::flush() {
  if (has_status_) write_all(STDERR_FILENO, erase_line);
  has_status_ = false;
  if (failure_ == 0) failure_ = write_all(STDOUT_FILENO, waiting_);
  waiting_.clear();
}

void Console::show_status(std::string_view line) {
  // A job in the background would write over the shell's prompt.
  if (!can_erase_ || tcgetpgrp(STDERR_FILENO) != getpgrp()) return;
  constexpr std::string_view stop_wrapping = "\x1b[?7l";
  constexpr std::string_view wrap_again = "\x1b[?7h";
  std::string text(erase_line);
  text.append(stop_wrapping).append(err_paint_(style::faint, line)).append(wrap_again);
  write_all(STDERR_FILENO, text);
  has_status_ = true;
}

int write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(count);
    } else if (errno == EAGAIN) {
      pollfd output{.fd = descriptor, .events = POLLOUT, .revents = 0};
      poll(&output, 1, -1);
    } else {
      // Ctrl-C must get through even if the reader has stalled.
      return errno == EINTR ? 0 : errno;
    }
  }
  return 0;
}

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace upstar::repl
