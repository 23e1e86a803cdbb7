#pragma once

#include <span>
#include <string>
#include <vector>

#include "lang/runtime/object.hpp"

namespace upstar {

// The last few files that `read_lines` gave. A string carries no place, so when a built-in refuses
// one, its text is looked for here.
class LinesRead {
 public:
  // Each line of the text ends in a newline.
  void add(std::string name, std::string text);

  // "the text is line 3 of graphs.txt", for the first string that is a line or a field of one.
  // Empty if there is none.
  std::string origin_of(std::span<const Object> arguments) const;

 private:
  struct File {
    std::string name;
    std::string text;
  };

  std::vector<File> files_;  // the latest first
};

}  // namespace upstar
