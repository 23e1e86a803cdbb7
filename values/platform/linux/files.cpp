#include "values/platform/files.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <climits>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <tuple>

namespace upstar::files {
namespace {

namespace fs = std::filesystem;
using Status = struct stat;

constexpr int moment_in_milliseconds = 20;

std::error_code last_error() { return {errno, std::generic_category()}; }

class Descriptor {
 public:
  Descriptor(const fs::path& path, int flags, mode_t mode = DEFFILEMODE)
      : number_(open(path.c_str(), flags | O_CLOEXEC | O_NOCTTY, mode)) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (is_open()) close(number_);
  }

  bool is_open() const { return number_ >= 0; }
  int number() const { return number_; }

 private:
  int number_;
};

bool becomes_ready(int descriptor, short events) {
  pollfd wanted{.fd = descriptor, .events = events, .revents = 0};
  return poll(&wanted, 1, moment_in_milliseconds) > 0;
}

bool is_same_inode(const Status& a, const Status& b) {
  return a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

// Where a name leads, through any symbolic links. There may be no file there yet.
struct Destination {
  fs::path path;
  std::optional<int> descriptor{};  // if it is one of this process's streams
  bool is_others_stream = false;
};

Destination destination_of(fs::path path) {
  constexpr int most_links = 40;
  for (int links = 0; links < most_links; ++links) {
    std::error_code failure;
    const fs::path folder = fs::canonical(path.parent_path() / ".", failure);
    // The links in /proc/PID/fd stand for open streams, whatever file they seem to name.
    if (folder.native().starts_with("/proc/") && folder.filename() == "fd") {
      const std::string name = path.filename();
      int number = 0;
      const auto [end, error] = std::from_chars(name.data(), name.data() + name.size(), number);
      if (error != std::errc() || end != name.data() + name.size() || number < 0) break;
      const std::string ours = fs::canonical("/proc/self", failure).native() + '/';
      if (folder.native().starts_with(ours)) return {.path = path, .descriptor = number};
      return {.path = path, .is_others_stream = true};
    }
    const fs::path target = fs::read_symlink(path, failure);
    if (failure) break;
    path = path.parent_path() / target;
  }
  // To replace the file that the output goes to would lose the rest of the output.
  Status file{};
  if (stat(path.c_str(), &file) != 0 || !S_ISREG(file.st_mode)) return {path};
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    Status status{};
    if (fstat(stream, &status) == 0 && is_same_inode(file, status)) return {path, stream};
  }
  return {path};
}

// Removes from `bytes` what it has written.
std::error_code write_at(int file, off_t offset, std::string_view& bytes) {
  while (!bytes.empty()) {
    const ssize_t count = pwrite(file, bytes.data(), bytes.size(), offset);
    if (count < 0 && errno != EINTR) return last_error();
    bytes.remove_prefix(std::max<ssize_t>(count, 0));
    offset += std::max<ssize_t>(count, 0);
  }
  return {};
}

std::error_code synchronise(int file) {
  return fsync(file) == 0 || errno == EINVAL ? std::error_code() : last_error();
}

// A named pipe cannot be opened until it has a reader.
std::error_code add_to(const fs::path& path, std::string_view content, const OnWait& on_wait) {
  while (true) {
    const Descriptor file(path, O_WRONLY | O_APPEND | O_CREAT | O_NONBLOCK);
    if (file.is_open()) {
      Status before{};
      const bool is_ordinary = fstat(file.number(), &before) == 0 && S_ISREG(before.st_mode);
      const std::size_t size = content.size();
      const std::error_code failure = write_to(file.number(), content, on_wait);
      const bool is_partial = failure && is_ordinary && content.size() < size;
      return is_partial && ftruncate(file.number(), before.st_size) != 0 ? last_error() : failure;
    }
    const std::error_code failure = last_error();
    std::error_code ignored;
    if (failure.value() != ENXIO || !fs::is_fifo(path, ignored)) return failure;
    poll(nullptr, 0, moment_in_milliseconds);
    on_wait();
  }
}

bool takes_identity(int file, const Status& old) {
  return fchown(file, old.st_uid, old.st_gid) == 0 && fchmod(file, old.st_mode & ALLPERMS) == 0 &&
         flistxattr(file, nullptr, 0) <= 0;
}

struct Replacement {
  std::error_code failure{};
  bool is_refused = false;  // for want of a right, rather than of room
};

// Writes under a temporary name and then renames, which not even a crash can leave half done.
Replacement replace(const fs::path& path, std::string_view content, const Status* old) {
  for (int attempt = 0;; ++attempt) {
    const fs::path temporary = path.parent_path() / (".upstar-" + std::to_string(getpid()) + '-' +
                                                     std::to_string(attempt) + ".tmp");
    const Descriptor file(temporary, O_WRONLY | O_CREAT | O_EXCL,
                          old == nullptr ? DEFFILEMODE : S_IRUSR | S_IWUSR);
    if (!file.is_open() && errno == EEXIST) continue;
    if (!file.is_open()) return {last_error(), true};
    Replacement result{write_at(file.number(), 0, content)};
    if (!result.failure) result.failure = synchronise(file.number());
    if (!result.failure && ((old != nullptr && !takes_identity(file.number(), *old)) ||
                            std::rename(temporary.c_str(), path.c_str()) != 0)) {
      result = {last_error(), true};
    }
    if (result.failure || result.is_refused) unlink(temporary.c_str());
    return result;
  }
}

// The part past the old end goes first, as that is what may find no room. A failure puts back what
// was there, if the file can be read.
std::error_code overwrite(const fs::path& path, int file, std::string_view content, off_t size) {
  const std::string_view head = content.substr(0, static_cast<std::size_t>(size));
  std::string old(head.size(), '\0');
  const Descriptor reader(path, O_RDONLY);
  old.resize(std::max<ssize_t>(pread(reader.number(), old.data(), old.size(), 0), 0));

  std::string_view tail = content.substr(head.size());
  std::string_view unwritten = head;
  std::error_code failure = write_at(file, size, tail);
  if (!failure) failure = write_at(file, 0, unwritten);
  if (!failure) failure = synchronise(file);
  if (failure) {
    std::string_view spoilt = std::string_view(old).substr(0, head.size() - unwritten.size());
    std::ignore = write_at(file, 0, spoilt);  // the first failure is the one to report
  }
  const bool is_cut = ftruncate(file, failure ? size : static_cast<off_t>(content.size())) == 0;
  return failure || is_cut ? failure : last_error();
}

}  // namespace

std::error_code read(const std::string& path, const std::function<void(std::string_view)>& take) {
  const Descriptor file(path, O_RDONLY | O_NONBLOCK);
  if (!file.is_open()) return last_error();
  std::array<char, 1U << 14U> block{};
  while (true) {
    // A named pipe that has had no writer yet reads as empty, but is not ready.
    const bool is_ready = becomes_ready(file.number(), POLLIN);
    const ssize_t count = is_ready ? ::read(file.number(), block.data(), block.size()) : -1;
    if (count == 0) return {};
    if (is_ready && count < 0 && errno != EAGAIN && errno != EINTR) return last_error();
    take({block.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))});
  }
}

std::error_code write(const std::string& path, std::string_view content, const OnWait& on_wait) {
  const Destination to = destination_of(path);
  if (to.descriptor) return write_to(*to.descriptor, content, on_wait);
  Status old{};
  if (stat(to.path.c_str(), &old) != 0) {
    return errno == ENOENT ? replace(to.path, content, nullptr).failure : last_error();
  }
  if (to.is_others_stream || !S_ISREG(old.st_mode)) return add_to(to.path, content, on_wait);

  const Descriptor file(to.path, O_WRONLY);
  if (!file.is_open()) return last_error();
  if (old.st_nlink == 1 && flistxattr(file.number(), nullptr, 0) <= 0) {
    const Replacement result = replace(to.path, content, &old);
    if (!result.is_refused) return result.failure;
  }
  return overwrite(to.path, file.number(), content, old.st_size);
}

std::error_code append(const std::string& path, std::string_view content, const OnWait& on_wait) {
  const Destination to = destination_of(path);
  return to.descriptor ? write_to(*to.descriptor, content, on_wait)
                       : add_to(to.path, content, on_wait);
}

std::error_code write_to(int descriptor, std::string_view& bytes, const OnWait& on_wait) {
  if (bytes.empty()) return {};
  Status status{};
  if (fstat(descriptor, &status) != 0) return last_error();
  if ((fcntl(descriptor, F_GETFL) & O_ACCMODE) == O_RDONLY) return {EBADF, std::generic_category()};
  // O_NONBLOCK would surprise whoever shares the descriptor. A ready pipe takes this much at once.
  const bool may_stall = !S_ISREG(status.st_mode);
  const std::size_t most = may_stall ? PIPE_BUF : bytes.size();
  while (!bytes.empty()) {
    if (!may_stall || becomes_ready(descriptor, POLLOUT)) {
      const ssize_t count = ::write(descriptor, bytes.data(), std::min(bytes.size(), most));
      if (count < 0 && errno != EAGAIN && errno != EINTR) return last_error();
      bytes.remove_prefix(std::max<ssize_t>(count, 0));
    }
    // Even after progress, since a slow reader is as good as a stalled one.
    if (may_stall && !bytes.empty()) on_wait();
  }
  return {};
}

bool are_same(const std::string& a, const std::string& b) {
  Status first{};
  Status second{};
  return stat(a.c_str(), &first) == 0 && stat(b.c_str(), &second) == 0 &&
         is_same_inode(first, second);
}

}  // namespace upstar::files
