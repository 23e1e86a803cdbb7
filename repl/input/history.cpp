#include "repl/input/history.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <fstream>

#include "repl/output/console.hpp"
#include "values/platform/files.hpp"
#include "values/support/errors.hpp"

namespace upstar::repl {
namespace {

constexpr std::string_view history_name = "/history";
// The file is never rewritten, which could lose another prompt's entry: only its end is read.
constexpr std::streamoff most_recalled_bytes = std::streamoff{1} << 20U;

std::string as_one_line(std::string_view entry) {
  std::string line;
  for (const char c : entry) {
    if (c == '\\' || c == '\n') line += '\\';
    line += c == '\n' ? 'n' : c;
  }
  return line + '\n';
}

std::string entry_from(std::string_view line) {
  std::string entry;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const bool is_escape = line[i] == '\\' && i + 1 < line.size();
    if (is_escape) ++i;
    entry += is_escape && line[i] == 'n' ? '\n' : line[i];
  }
  return entry;
}

// Private ones, as the XDG specification asks. A failure shows when the file is opened.
void make_folders(const std::string& path) {
  for (std::size_t end = 0; end != std::string::npos;) {
    end = path.find('/', end + 1);
    mkdir(path.substr(0, end).c_str(), S_IRWXU);
  }
}

}  // namespace

History::History() {
  if (const std::string_view state = environment("XDG_STATE_HOME"); state.starts_with('/')) {
    folder_ = fmt::format("{}/upstar", state);
  } else if (const std::string_view home = environment("HOME"); !home.empty()) {
    folder_ = fmt::format("{}/.local/state/upstar", home);
  }
}

std::vector<std::string> History::load() const {
  std::vector<std::string> entries;
  if (folder_.empty()) return entries;
  std::ifstream file(folder_ + std::string(history_name), std::ios::ate);
  const std::streamoff start = std::max<std::streamoff>(file.tellg() - most_recalled_bytes, 0);
  file.seekg(start);
  std::string line;
  if (start > 0) std::getline(file, line);
  while (std::getline(file, line)) entries.push_back(entry_from(line));
  return entries;
}

void History::append(std::string_view entry) const {
  if (folder_.empty()) throw Error("history is not saved, as HOME is not set");
  make_folders(folder_);
  const std::string path = folder_ + std::string(history_name);
  // Made here so that it is private.
  const int file =
      open(path.c_str(), O_WRONLY | O_CREAT | O_NONBLOCK | O_CLOEXEC, S_IRUSR | S_IWUSR);
  const int failure = file < 0 ? errno : files::append(path, as_one_line(entry), [] {}).value();
  if (file >= 0) close(file);
  if (failure != 0) {
    throw Error(fmt::format("history is not saved in {}: {}", path, std::strerror(failure)));
  }
}

}  // namespace upstar::repl
