#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "games/figure.hpp"
#include "games/position.hpp"

// An explanation as data. All of its text is in the notation that it was asked for.
namespace upstar {

struct Step {
  // The whole form on each side of the step, in ASCII, with nothing simplified.
  struct Rewrite {
    std::string before;
    std::string after;
  };

  // A move that a line tells of. The line may word it more plainly than `action` does.
  struct NamedMove {
    PositionPtr from;
    std::optional<Player> player;  // nothing if either player can make it
    std::string action;            // as from->moves() gives it
  };

  // One line of a list, without its indent. A list that was cut ends with "… and 3 more".
  struct Item {
    std::string text;
    // Of the position that the line is about, such as where a move leads. Empty unless that is a
    // board or a picture that is small enough to stand beside the line.
    std::vector<Figure> figures{};
    std::optional<NamedMove> move{};
  };

  // Rows of equal length, with cells that are aligned to the right. The first cell is a label.
  struct Table {
    std::vector<std::vector<std::string>> rows;
    bool has_heading = false;  // the first row names the columns
    bool has_total = false;    // the last row stands under a line
  };

  // The parts of the text, in order. There are items or a table, or neither, but never both.
  struct Layout {
    std::string lead;               // whole sentences
    std::vector<Figure> figures{};  // of the position that the lead is about, as in an Item
    std::vector<Item> items{};
    std::optional<Table> table{};
    std::string closing{};  // whole sentences, or empty

    // With the items or the rows on indented lines.
    std::string text() const;
  };

  std::string rule;  // a lower-case word or two for programs: "dominated", "colon", "mex"
  std::string text;  // all of the step, for people
  std::optional<Rewrite> rewrite{};
  std::optional<Layout> layout{};  // nothing if the text is just sentences
};

struct Explanation {
  std::string result;  // the answer alone: "1*"
  std::vector<Step> steps;

  // All the steps, as they are shown to a person.
  std::string text() const;
};

}  // namespace upstar
