#include "lang/builtins/write_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>

#include "values/support/errors.hpp"

namespace upstar {
namespace {

// This and the next two give the errno of a failure, or 0.
int write_and_close(int file, std::string_view content) {
  if (file < 0) return errno;
  int failure = 0;
  while (!content.empty() && failure == 0) {
    const ssize_t count = write(file, content.data(), content.size());
    if (count < 0) {
      failure = errno;
    } else {
      content.remove_prefix(count);
    }
  }
  // A pipe or a terminal cannot be synchronised, and need not be.
  if (failure == 0 && fsync(file) != 0 && errno != EINVAL) failure = errno;
  if (close(file) != 0 && failure == 0) failure = errno;
  return failure;
}

int write_then_rename(const std::string& path, std::string_view content, mode_t permissions) {
  const std::string folder = path.substr(0, path.rfind('/') + 1);
  std::string temporary;
  int file = -1;
  for (int attempt = 0; file < 0; ++attempt) {
    temporary = fmt::format("{}.upstar-{}-{}.tmp", folder, getpid(), attempt);
    file = open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, permissions);
    if (file < 0 && errno != EEXIST) return errno;
  }
  int failure = write_and_close(file, content);
  if (failure == 0 && std::rename(temporary.c_str(), path.c_str()) != 0) failure = errno;
  if (failure != 0) unlink(temporary.c_str());
  return failure;
}

int create_or_replace(const std::string& path, std::string_view content) {
  struct stat old{};
  if (stat(path.c_str(), &old) != 0) return write_then_rename(path, content, DEFFILEMODE);
  // Renaming would put a plain file in the place of a device or a pipe.
  if (!S_ISREG(old.st_mode))
    return write_and_close(open(path.c_str(), O_WRONLY | O_CLOEXEC), content);
  if (access(path.c_str(), W_OK) != 0) return errno;
  // A symbolic link stays one.
  const std::unique_ptr<char, void (*)(void*)> target(realpath(path.c_str(), nullptr), std::free);
  return target ? write_then_rename(target.get(), content, old.st_mode & ACCESSPERMS) : errno;
}

}  // namespace

void write_file(const std::string& path, std::string_view content) {
  if (const int failure = create_or_replace(path, content); failure != 0) {
    throw Error(fmt::format("cannot write {}: {}", path, std::strerror(failure)));
  }
}

}  // namespace upstar
