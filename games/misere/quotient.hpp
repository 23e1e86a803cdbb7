#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "games/heaps/period.hpp"
#include "games/heaps/rules.hpp"
#include "games/position.hpp"
#include "values/misere/spelling.hpp"

namespace upstar::misere {

// A verified misère quotient, with the images of the games that it was made from.
struct Quotient {
  struct Image {
    PositionPtr part;
    Element element;
  };
  // Where the order rose, as the games were taken in one by one.
  struct Growth {
    std::size_t place;  // a heap, or an index in `parts`
    std::size_t order;
  };

  std::shared_ptr<const Monoid> monoid;
  Spelling spelling;
  std::vector<Growth> growth{};

  // Of a ruleset: heaps 0, 1, 2, …, up to the end of the first period if one is proved.
  Elements heaps{};
  std::optional<heaps::Period> period{};
  heaps::RulesPtr rules{};  // null for a user's ruleset

  // Unless there are rules: the parts of the games and of their followers.
  std::vector<Image> parts{};

  // Of the Nim heaps 0, 1, 2, … that are known to be among the games.
  Elements nim_heaps{};

  // Games that give this quotient again: the options of each, as sums of the earlier ones. Empty if
  // the rules' code will do.
  std::vector<std::vector<Sum>> trees{};

  // Nothing for a heap, or a position with a part, that it does not cover.
  std::optional<Element> image(const Integer& heap) const;
  std::optional<Element> image(Engine& engine, const Position& g) const;
  Elements p_portion() const;
};

// Whether the rules are those of an octal code of modest length, and that code.
bool has_short_code(const heaps::Rules& rules);
std::string code_of(const heaps::Rules& rules);

// Each of these throws LimitReached, and says how far it got, if the quotient may be infinite.

// Of the heaps up to `largest`, or else of all.
Quotient quotient_of_heaps(Engine& engine, const heaps::RulesPtr& rules,
                           const std::optional<Integer>& largest);
// Of heaps 0, 1, 2, … of a ruleset with that name.
Quotient quotient_of_heaps(Engine& engine, std::string_view name, const Positions& heaps);
// Of all sums of the games and their followers.
Quotient quotient_of_games(Engine& engine, const Positions& games);

}  // namespace upstar::misere
