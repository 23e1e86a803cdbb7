#include "values/platform/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>

// The standard library alone cannot wait for a pipe with an eye on the clock, so these block.
namespace upstar::files {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

std::error_code last_error() { return {errno, std::generic_category()}; }

std::error_code put(std::FILE* file, std::string_view bytes) {
  const bool is_written = file != nullptr &&
                          std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() &&
                          std::fflush(file) == 0;
  return is_written ? std::error_code() : last_error();
}

}  // namespace

std::error_code read(const std::string& path, const std::function<void(std::string_view)>& take) {
  const File file(std::fopen(path.c_str(), "rb"));
  if (file == nullptr) return last_error();
  std::array<char, 1U << 14U> block{};
  while (const std::size_t size = std::fread(block.data(), 1, block.size(), file.get())) {
    take({block.data(), size});
  }
  return std::ferror(file.get()) != 0 ? last_error() : std::error_code();
}

std::error_code write(const std::string& path, std::string_view content, const OnWait& on_wait) {
  std::error_code ignored;
  const fs::file_status old = fs::status(path, ignored);
  if (path.starts_with("/dev/") || (fs::exists(old) && !fs::is_regular_file(old))) {
    return append(path, content, on_wait);
  }
  std::error_code failure;
  const std::string target = fs::exists(old) ? fs::canonical(path, failure).string() : path;
  if (failure) return failure;
  for (int attempt = 0;; ++attempt) {
    const std::string temporary = target + '.' + std::to_string(attempt) + ".tmp";
    File file(std::fopen(temporary.c_str(), "wbx"));
    if (file == nullptr && errno == EEXIST) continue;
    if (file == nullptr) return last_error();
    if (fs::exists(old)) fs::permissions(temporary, old.permissions(), ignored);
    failure = put(file.get(), content);
    file.reset();
    if (!failure) fs::rename(temporary, target, failure);
    if (failure) fs::remove(temporary, ignored);
    return failure;
  }
}

std::error_code append(const std::string& path, std::string_view content,
                       const OnWait& /*on_wait*/) {
  std::error_code no_size;
  const std::uintmax_t size = fs::file_size(path, no_size);
  const std::error_code failure = put(File(std::fopen(path.c_str(), "ab")).get(), content);
  if (failure && !no_size) fs::resize_file(path, size, no_size);
  return failure;
}

std::error_code write_to(int descriptor, std::string_view& bytes, const OnWait& /*on_wait*/) {
  if (descriptor != 1 && descriptor != 2) return make_error_code(std::errc::bad_file_descriptor);
  const std::error_code failure = put(descriptor == 1 ? stdout : stderr, bytes);
  if (!failure) bytes = {};
  return failure;
}

bool are_same(const std::string& a, const std::string& b) {
  std::error_code ignored;
  return fs::equivalent(a, b, ignored);
}

}  // namespace upstar::files
