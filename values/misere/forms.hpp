#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "values/misere/nim_values.hpp"
#include "values/support/flat_table.hpp"

namespace upstar::misere {

// A misère canonical form in a FormStore. Two games are equal in misère play just when they have
// one form. A form is greater than each of its options.
enum class Form : std::uint32_t { zero, star };
using Forms = std::vector<Form>;

// How near a form is to Nim.
enum class Temper : std::uint8_t {
  tame,             // it and all its followers have the nim-values of Nim positions
  reversibly_tame,  // it acts as if tame, since each wild option can be answered
  restive,          // its options are tame; its nim-value is 0 or 1, and its misère one is not
  restless,         // its options act as if tame; its misère nim-value is 0 or 1, and the other not
  other,
};

// Keeps each form once. Nothing here recurses, so forms may be of any depth.
class FormStore {
 public:
  explicit FormStore(Guard& guard);

  Guard& guard() const { return guard_; }

  // The form of the game with these options, by Conway's reduction.
  Form make(Forms options);
  Form nim_heap(const Integer& heap);
  Form add(Form a, Form b);

  // In rising order. The span lasts as long as the store.
  std::span<const Form> options(Form g) const { return node(g).options; }
  bool has_option(Form g, Form option) const;
  // The latest born first, in an order that does not depend on when they were made.
  Forms shown_options(Form g) const;
  // With g itself, in rising order.
  Forms followers(Form g) const;

  std::uint32_t birthday(Form g) const { return node(g).birthday; }
  bool is_nim_heap(Form g) const { return node(g).is_nim_heap; }
  NimValues nim_values(Form g) const { return node(g).values; }
  bool is_p_position(Form g) const { return nim_values(g).misere == 0; }
  // g + * has the temper of g.
  Temper temper(Form g) const { return pairs_[index_of(g) / 2].temper; }

  // Of g and g + *, one is born a day after the other. This is the earlier.
  static Form even_part(Form g) { return Form{index_of(g) & ~1U}; }

 private:
  struct Node {
    Forms options;
    std::uint64_t fingerprint = 0;  // of the tree, and so the same in every store
    std::uint32_t birthday = 0;
    NimValues values{};
    bool is_nim_heap = true;
  };
  // g and g + *, which halves the sums to be worked out.
  struct Pair {
    std::array<Node, 2> nodes;
    Temper temper;
  };

  static std::uint32_t index_of(Form g) { return static_cast<std::uint32_t>(g); }
  static Form plus_star(Form g) { return Form{index_of(g) ^ 1U}; }
  const Node& node(Form g) const { return pairs_[index_of(g) / 2].nodes[index_of(g) % 2]; }

  std::optional<Form> reduced(const Forms& options) const;
  Form intern(Forms options);
  Node node_with(Forms options) const;
  Temper temper_of(const Node& node) const;
  bool has_reversible_wild_options(const Node& node) const;
  std::optional<Form> known_sum(Form a, Form b) const;

  Guard& guard_;
  std::deque<Pair> pairs_;
  std::unordered_multimap<std::uint64_t, Form> by_fingerprint_;
  Forms nim_heaps_;
  FlatTable<std::uint64_t, Form> sums_;
};

// A form x for which g + x and h + x have different outcomes. The two differ.
Form distinguisher(FormStore& store, Form g, Form h);

}  // namespace upstar::misere
