#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/position.hpp"
#include "values/theory/small_sums.hpp"

// Atomic weights of positions, and the winners that follow, where the values are out of reach.
namespace upstar {

// Of a game that is a number plus an all-small game.
struct Weight {
  Rational number{};
  SmallSum small{};
};

// For a ruleset that can weigh some of its positions without valuing them.
class HasWeight {
 public:
  HasWeight() = default;
  HasWeight(const HasWeight&) = delete;
  HasWeight& operator=(const HasWeight&) = delete;
  virtual ~HasWeight() = default;

  // The rest are asked only if this holds.
  virtual bool is_weighed(Engine& engine) const = 0;
  virtual Weight weight(Engine& engine) const = 0;
  // Values that add up to the all-small part.
  virtual std::vector<Value> small_terms(Engine& engine) const = 0;
  // For an explanation: how the weight is found.
  virtual std::vector<std::string> rules_of_weight(Engine& engine) const = 0;
};

// A position taken apart through its sums, negatives and multiples.
class WeighedSum {
 public:
  // Nothing unless at least so many terms are weighed by their rulesets, and each of the others is
  // known, without a search, to be a number plus an all-small game.
  static std::optional<WeighedSum> of(Engine& engine, const Position& g, int least_weighed = 1);

  Weight weight() const;
  std::vector<std::string> rules_of_weight() const;
  // Whether the other terms are so small that the winning moves can be sought one by one.
  bool has_few_moves() const;
  // Whether the player, starting, wins this + rest. Nothing if the rest is of another kind.
  std::optional<bool> is_won_by_first(Player player, Value rest) const;

 private:
  struct Term {
    PositionPtr position;
    Integer times;
    const HasWeight* weighed = nullptr;
  };

  explicit WeighedSum(Engine& engine) : engine_(&engine) {}

  Engine* engine_;
  std::vector<Term> terms_;
};

// As atomic_weight() of its value.
Value atomic_weight(Engine& engine, const Position& g);

}  // namespace upstar
