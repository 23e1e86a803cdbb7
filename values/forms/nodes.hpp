#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "values/forms/bounds.hpp"
#include "values/support/flat_table.hpp"
#include "values/support/large_array.hpp"
#include "values/value.hpp"

namespace upstar::forms {

// What comparisons read of a value, in half a cache line.
struct Node {
  Bounds bounds;
  const Value* options;  // Left's and then Right's; for a leaf, null until they are asked for
  std::uint32_t left_count;
  std::uint32_t right_count : 28;
  bool has_bounds : 1;  // otherwise it is too large or too fine, and only its stops are kept
  bool is_leaf : 1;
  bool is_number : 1;
  bool is_number_plus_nimber : 1;  // a nimber other than 0: both players share one list of options
};

// Keeps each canonical form once. It trusts its callers that a form is canonical.
class Nodes {
 public:
  explicit Nodes(Guard& guard);

  Value intern(const Leaf& leaf);
  // The options are sorted, and the form is not a leaf's.
  Value intern(Values lefts, Values rights);
  std::optional<Value> find(Values lefts, Values rights) const;

  // The reference lasts only until the next value is made.
  const Node& operator[](Value g) const { return nodes_[g.index()]; }
  const Leaf* as_leaf(Value g) const {
    return (*this)[g].is_leaf ? &leaves_[extras_[g.index()].leaf_index] : nullptr;
  }

  Values options(Value g, Player player) {
    if ((*this)[g].options == nullptr) [[unlikely]] {
      list_leaf_options(g);
    }
    const Node& node = (*this)[g];
    if (player == Player::left || node.is_number_plus_nimber) {
      return {node.options, node.left_count};
    }
    return {node.options + node.left_count, node.right_count};
  }

  Rational stop(Value g, Player player) const;
  // The player's best stop after moving to one of these, of which there is at least one.
  Rational best_stop(Values options, Player player) const;
  // Nothing if an option has no bounds.
  std::optional<Reach> reach(Values lefts, Values rights) const;

  // Zero until it is recorded.
  Value known_negative(Value g) const { return extras_[g.index()].negative; }
  void record_negatives(Value g, Value h) {
    extras_[g.index()].negative = h;
    extras_[h.index()].negative = g;
  }

  std::size_t size() const { return size_; }

 private:
  struct Extra {
    Value negative;
    std::uint32_t leaf_index;
  };
  // Of the table that finds a value from its contents. The value 0 is not in it.
  struct Slot {
    std::uint32_t hash;
    Value value;
  };

  template <class Matches>
  Slot& locate(std::uint32_t hash, Matches matches) const;
  Slot& locate_form(std::uint32_t hash, Values lefts, Values rights) const;
  void make_room();
  Value append(const Node& node);
  const Value* keep_options(Values lefts, Values rights);
  void list_leaf_options(Value g);
  const Value* nimber_options(const Leaf& leaf);

  Guard& guard_;
  std::size_t size_ = 0;
  LargeArray<Node> nodes_;
  LargeArray<Extra> extras_;
  LargeArray<Slot> slots_;
  std::deque<Leaf> leaves_;
  std::vector<LargeArray<Value>> option_blocks_;  // never moved, so spans of options stay valid
  std::size_t used_in_last_block_ = 0;
  FlatTable<Value, PerPlayer<Value>> stops_without_bounds_;
  FlatTable<Value, Values> nimber_runs_;  // for a number x: x, x*, x*2, ... as far as needed so far
};

}  // namespace upstar::forms
