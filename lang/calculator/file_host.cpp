#include "lang/calculator/file_host.hpp"

#include <fmt/format.h>

#include "lang/runtime/sequences.hpp"
#include "values/platform/files.hpp"
#include "values/support/text.hpp"

namespace upstar {
namespace {

void require_written(std::error_code failure, const std::string& path) {
  if (failure) throw Error(fmt::format("cannot write {}: {}", path, failure.message()));
}

}  // namespace

std::string FileHost::expanded(std::string_view name) const {
  const std::string home = name.starts_with("~/") ? files::home_folder() : "";
  return home.empty() ? std::string(name) : home + std::string(name.substr(1));
}

bool FileHost::is_same_file(const std::string& a, const std::string& b) const {
  return files::are_same(a, b);
}

std::string FileHost::read_file(Guard& guard, const std::string& path) {
  std::string bytes;
  const std::error_code failure = files::read(path, [&](std::string_view block) {
    guard.poll();
    append_text(guard, bytes, block);
  });
  if (!failure) return bytes;
  const std::string reason =
      failure == std::errc::is_a_directory ? "it is a folder" : failure.message();
  throw Error(
      fmt::format("cannot read {}: {}{}", path, lower_case(reason.substr(0, 1)), reason.substr(1)));
}

void FileHost::write_file(Guard& guard, const std::string& path, std::string_view content) {
  require_written(files::write(path, content, [&] { guard.poll(); }), path);
}

void FileHost::append_file(Guard& guard, const std::string& path, std::string_view content) {
  require_written(files::append(path, content, [&] { guard.poll(); }), path);
}

}  // namespace upstar
