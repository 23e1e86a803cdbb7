#pragma once

#include <cstddef>
#include <vector>

#include "games/search/ruleset.hpp"

namespace upstar::search {

// Shows a long line of play to rules that want to review it. A loop makes the line grow without
// end, so looking each time that it has doubled finds every loop at a constant cost for each move.
template <Ruleset Rules>
class LineWatch {
 public:
  // `line` gives the states, and is called only if they are wanted.
  void look(const Rules& rules, std::size_t length, auto line) {
    if constexpr (Has<Rules, Hook::review>) {
      if (length == 1) next_look_ = first_look;
      if (length >= next_look_) next_look_ = rules.review_line(line());
    }
  }

 private:
  static constexpr std::size_t first_look = 32;
  std::size_t next_look_ = first_look;
};

}  // namespace upstar::search
