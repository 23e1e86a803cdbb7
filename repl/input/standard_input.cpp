#include "repl/input/standard_input.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <utility>

#include "values/support/errors.hpp"

namespace upstar::repl {

bool input_comes(int milliseconds) {
  pollfd input{.fd = STDIN_FILENO, .events = POLLIN, .revents = 0};
  return poll(&input, 1, milliseconds) > 0;
}

std::string StandardInput::read_all(const Wait& wait) {
  while (read_more(wait)) {
  }
  return std::exchange(unread_, {});
}

std::optional<std::string> StandardInput::read(std::string_view /*prompt*/,
                                               const Completer& /*completer*/, const Wait& wait) {
  std::size_t end = unread_.find('\n');
  while (end == std::string::npos) {
    const std::size_t searched = unread_.size();
    if (!read_more(wait)) break;
    end = unread_.find('\n', searched);
  }
  if (unread_.empty()) return std::nullopt;
  std::string line = unread_.substr(0, end);
  unread_.erase(0, line.size() + 1);
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

bool StandardInput::read_more(const Wait& wait) {
  std::array<char, 1U << 14U> chunk{};
  if (unread_.size() + chunk.size() > unread_.capacity())
    wait.guard.require_memory(unread_.size(), 2);
  while (true) {
    wait.check();
    if (!input_comes(moment_in_milliseconds)) continue;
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
