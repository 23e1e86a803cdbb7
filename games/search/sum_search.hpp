#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "games/engine.hpp"
#include "games/search/verdict_table.hpp"
#include "values/support/flat_table.hpp"
#include "values/support/function_ref.hpp"

namespace upstar::search {

// Finds who wins a sum without adding it up, for play that leaves many parts of middling size: a
// sum of those has a huge canonical form. Each component is a value, which has shed its dominated
// moves, or a part too hard to value. Only simple values are added, and a component cancels with
// its negative. Colours are swapped at each move, so Left is always to play.
class SumSearch {
 public:
  using Component = std::uint32_t;  // 0 is the game 0
  using Components = std::span<const Component>;

  // The ruleset, which knows its hard parts by the numbers that it gave to add_hard_part().
  class HardParts {
   public:
    virtual void list_options(std::size_t part, Player player,
                              FunctionRef<void(Components)> visit) = 0;
    virtual Value value(std::size_t part) = 0;

   protected:
    ~HardParts() = default;
  };

  SumSearch(Engine& engine, HardParts& hard_parts);

  Component component_of(Value g);
  Component add_hard_part(std::size_t part, int size, bool is_own_negative);
  Component negative(Component component) const { return entries_[component].negative; }

  bool wins_moving_first(Components components, Player player);

 private:
  struct Sum {
    std::array<Component, 7> components{};  // descending, and then zeros

    bool operator==(const Sum&) const = default;
    std::uint64_t hash() const;
    Components used() const;
  };

  // One of Left's, with its record in the sums that it was tried in.
  struct Option {
    std::vector<Component> components;
    float tries = 0;
    float wins = 0;
  };

  struct Entry {
    std::optional<Value> value{};
    std::size_t part = 0;  // if it has no value
    bool is_negated = false;
    Component negative = 0;
    std::uint64_t followers = 0;    // of a value
    std::optional<Value> weight{};  // atomic, of an all-small value
    float promise = 0;              // of leaving this to the opponent
    std::optional<std::vector<Option>> options{};
  };

  struct Candidate {
    Sum next;
    float promise;
    Option* option;
  };

  // A sum whose candidates lie on top of their stack, the most promising first.
  struct Task {
    Sum sum;
    std::size_t first;
    std::size_t next;
    std::uint64_t positions_before;
  };

  Entry entry_of(Value g);
  std::vector<Option>& options_of(Component component);
  Value value_of(Component component);
  std::optional<Component> merged(Component a, Component b);
  Sum simplified(std::vector<Component>& components);
  std::optional<bool> by_weight(Components components);
  std::optional<bool> at_a_glance(const Sum& sum);
  std::optional<bool> start(const Sum& sum);
  bool list_candidates(const Sum& sum);
  bool finish(bool wins);

  Engine& engine_;
  Store& store_;
  HardParts& hard_parts_;
  Value minus_two_;
  std::deque<Entry> entries_;
  FlatTable<Value, Component> by_value_;
  VerdictTable<Sum> table_;
  std::vector<Task> tasks_;
  std::vector<Candidate> candidates_;
};

}  // namespace upstar::search
