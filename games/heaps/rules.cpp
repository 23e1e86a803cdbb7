#include "games/heaps/rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "games/heaps/wording.hpp"
#include "values/support/sort_unique.hpp"

namespace upstar::heaps {
namespace {

Rules rules_of_code(std::string name, const OctalCode& code) {
  Rules rules{.name = std::move(name)};
  for (std::size_t count = 0; count < code.digits.size(); ++count) {
    if (code.digits[count] != 0) rules.takes.push_back({count, code.digits[count]});
  }
  if (std::ranges::any_of(code.repeating, [](Digit digit) { return digit != 0; })) {
    rules.repeating = code.repeating;
    rules.first_repeating = code.digits.size();
  }
  return rules;
}

RulesPtr named_rules(std::string name, std::string_view code, Wording wording = Wording::heaps) {
  Rules rules = rules_of_code(std::move(name), read_octal_code(code));
  rules.wording = wording;
  return std::make_shared<const Rules>(std::move(rules));
}

}  // namespace

Digit Rules::digit(const Integer& count) const {
  if (!repeating.empty() && count >= first_repeating) {
    return repeating[*floor_mod(count - first_repeating, repeating.size()).as_size()];
  }
  const auto take = std::ranges::lower_bound(takes, count, {}, &Take::count);
  return take != takes.end() && take->count == count ? take->digit : Digit{0};
}

bool Rules::can_split() const {
  const auto splits = [](Digit digit) { return (digit & leaves_two_heaps) != 0; };
  return std::ranges::any_of(takes, splits, &Take::digit) || std::ranges::any_of(repeating, splits);
}

bool Rules::has_nim_values() const {
  const auto shortens = [](Digit digit) {
    return (digit & leaves_nothing) != 0 && (digit & leaves_one_heap) != 0;
  };
  return !repeating.empty() && takes.size() + 1 == first_repeating &&
         std::ranges::all_of(takes, shortens, &Take::digit) &&
         std::ranges::all_of(repeating, shortens);
}

RulesPtr octal_rules(const OctalCode& code) {
  return std::make_shared<const Rules>(
      rules_of_code(fmt::format("octal(\"{}\")", code.text()), code));
}

RulesPtr subtraction_rules(std::vector<Integer> amounts) {
  sort_unique(amounts);
  Rules rules{.name = fmt::format("subtraction([{}])", comma_separated(amounts))};
  for (Integer& amount : amounts) {
    rules.takes.push_back({std::move(amount), leaves_nothing | leaves_one_heap});
  }
  return std::make_shared<const Rules>(std::move(rules));
}

RulesPtr nim_rules() { return named_rules("nim", "0.[3]"); }
RulesPtr row_nim_rules() { return named_rules("row_nim", "0.[7]", Wording::rows); }
RulesPtr kayles_rules() { return named_rules("kayles", "0.77"); }
RulesPtr dawsons_kayles_rules() { return named_rules("dawsons_kayles", "0.07"); }
RulesPtr dawsons_chess_rules() { return named_rules("dawsons_chess", "0.137"); }
RulesPtr officers_rules() { return named_rules("officers", "0.6"); }

// A cross uses up its own square and up to two on each side. This is 0.007, shifted by two.
RulesPtr treblecross_rules() { return named_rules("treblecross", "0.11337", Wording::strips); }

RulesPtr grundys_game_rules() {
  return std::make_shared<const Rules>(
      Rules{.name = "grundys_game", .takes = {{0, leaves_two_heaps}}, .splits_unequally = true});
}

}  // namespace upstar::heaps
