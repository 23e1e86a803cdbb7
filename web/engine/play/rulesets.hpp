#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "web/engine/play/surface.hpp"

// The built-in rulesets that the page can set up: `Ruleset` in src/boards/protocol.ts.
namespace upstar::web {

// A character of a board, other than '.'.
struct Symbol {
  char letter = '#';
  std::string_view label;
  Ink ink = Ink::plain;
  Spot::Look look = Spot::Look::piece;
  Spot::Span span = Spot::Span::none;
  bool is_one_to_a_row = false;
};

struct Ruleset {
  enum class Setup : std::uint8_t {
    board,    // `start` is the rows, between bars
    row,      // the same, but one row, with no empty squares
    heaps,    // their sizes, between commas
    numbers,  // the same, but one for each of the `fields`
    graph,    // its edges, as "1-2,2-3"
  };

  std::string_view title;
  std::string_view name;  // of the built-in
  Setup setup = Setup::board;
  std::string_view start;
  std::vector<Symbol> symbols{};
  std::vector<std::string_view> fields{};
  // For a family of heap games, each field is text that goes in place of a {} here.
  std::string_view family{};
  std::vector<std::string_view> field_starts{};

  // Null if it has none such.
  const Symbol* symbol(char letter) const;
};

const std::vector<Ruleset>& rulesets();

// The first with that built-in, or null.
const Ruleset* ruleset_called(std::string_view name);

}  // namespace upstar::web
