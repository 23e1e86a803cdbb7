#include "repl/input/standard_input.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <utility>

#include "values/support/errors.hpp"

namespace upstar::repl {

bool wait_for_input(Calculator& calculator) {
  constexpr int moment_in_milliseconds = 100;
  calculator.rest();
  pollfd input{.fd = STDIN_FILENO, .events = POLLIN, .revents = 0};
  const bool has_come = poll(&input, 1, moment_in_milliseconds) > 0;
  calculator.rest();
  return has_come;
}

std::string StandardInput::read_all() {
  while (read_more()) {
  }
  return std::exchange(unread_, {});
}

std::optional<std::string> StandardInput::read(std::string_view /*prompt*/,
                                               const Completer& /*completer*/) {
  std::size_t end = unread_.find('\n');
  while (end == std::string::npos) {
    const std::size_t searched = unread_.size();
    if (!read_more()) break;
    end = unread_.find('\n', searched);
  }
  if (unread_.empty()) return std::nullopt;
  std::string line = unread_.substr(0, end);
  unread_.erase(0, line.size() + 1);
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

bool StandardInput::read_more() {
  Guard& guard = calculator_.engine().guard();
  std::array<char, 1U << 14U> chunk{};
  if (unread_.size() + chunk.size() > unread_.capacity()) guard.require_memory(unread_.size(), 2);
  while (true) {
    guard.poll();
    if (!wait_for_input(calculator_)) continue;
    const ssize_t count = ::read(STDIN_FILENO, chunk.data(), chunk.size());
    if (count >= 0) {
      unread_.append(chunk.data(), count);
      return count > 0;
    }
    if (errno == EBADF) return false;
    if (errno != EINTR && errno != EAGAIN) {
      throw Error(std::string("cannot read standard input: ") + std::strerror(errno));
    }
  }
}

}  // namespace upstar::repl
