#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "games/heaps/octal_code.hpp"
#include "values/numbers/integer.hpp"

namespace upstar::heaps {

// What the players call a heap, which decides how moves are worded.
enum class Wording : std::uint8_t { heaps, rows, strips };

// A take-and-break game: a move takes counters from one heap and leaves at most two heaps of it.
struct Rules {
  struct Take {
    Integer count;
    Digit digit = 0;
  };

  std::string name;                // as the language writes it: `kayles`, `octal("0.4")`
  std::vector<Take> takes{};       // in rising order, none with the digit 0
  std::vector<Digit> repeating{};  // the digits for taking first_repeating and more, for ever
  std::size_t first_repeating = 0;
  bool splits_unequally = false;
  Wording wording = Wording::heaps;
  // Held to show that the table of these rules is in use: see Table::of().
  mutable std::shared_ptr<const void> table_claim{};

  // For any count.
  Digit digit(const Integer& count) const;
  bool can_split() const;
  // Whether a heap can be cut down to any size and never merely split, so that heap n is *n.
  bool has_nim_values() const;
  bool is_nim() const { return has_nim_values() && !can_split(); }
};

using RulesPtr = std::shared_ptr<const Rules>;

RulesPtr octal_rules(const OctalCode& code);
// Every amount is positive.
RulesPtr subtraction_rules(std::vector<Integer> amounts);

RulesPtr nim_rules();
RulesPtr row_nim_rules();
RulesPtr kayles_rules();
RulesPtr dawsons_kayles_rules();
RulesPtr dawsons_chess_rules();
RulesPtr officers_rules();
RulesPtr treblecross_rules();
RulesPtr grundys_game_rules();

}  // namespace upstar::heaps
