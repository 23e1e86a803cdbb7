#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace upstar::repl {

// What has been typed at any prompt, in $XDG_STATE_HOME/upstar/history, one entry a line. Each
// entry is appended in one write before it runs, so neither a crash nor a second prompt loses any.
class History {
 public:
  History();

  // The latest entries, oldest first.
  std::vector<std::string> load() const;
  // Throws Error if the file cannot be written.
  void append(std::string_view entry) const;

 private:
  std::string folder_;  // empty if the user has no home
};

}  // namespace upstar::repl
