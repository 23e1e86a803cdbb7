#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "lang/runtime/node.hpp"

namespace upstar {

// The statements that made a session's names what they are. To run them again restores closures
// and the positions of redefined games, which no text of the objects themselves could.
class Transcript {
 public:
  void add(const Site& statement, bool may_define, bool sets_answer) {
    if (may_define || sets_answer) entries_.push_back({statement, may_define, sets_answer});
  }
  std::size_t size() const { return entries_.size(); }
  void shorten_to(std::size_t size) { entries_.resize(size); }

  std::string definitions() const;

 private:
  struct Entry {
    Site statement;
    bool may_define;
    bool sets_answer;
  };

  std::vector<Entry> entries_;
};

}  // namespace upstar
