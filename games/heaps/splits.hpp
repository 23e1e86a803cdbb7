#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "games/heaps/rules.hpp"
#include "games/heaps/sieve.hpp"
#include "games/heaps/sparse_space.hpp"

namespace upstar::heaps {

// The nim-values that the next heap of a table reaches by splitting, repeating digits aside.
//
// The splits of a total are tried from the most lopsided, and only until the value in question
// turns up. Rare heaps are mostly small, so a value that needs one is known to be missing after a
// short stretch of splits and a list of the rare heaps beyond it.
class Splits {
 public:
  // Some take of the rules splits.
  Splits(Guard& guard, const Rules& rules, Instructions instructions);

  // Prepares for heaps below `capacity`, while all values lie below `bound`, a power of two.
  void start_stage(NimValues values, std::size_t capacity, std::size_t bound);

  // Turns to the heap that follows `values`.
  void start_heap(NimValues values);

  // Skips the values that are known to be reached. The result is at most the bound.
  NimValue next_in_doubt(NimValue from) const;

  bool reaches(NimValue value);

 private:
  // What is known of the splits of one total. It serves every heap that can leave that many.
  struct Leaving {
    std::size_t total = 0;
    std::vector<std::uint8_t> marks;  // by value
    std::vector<std::size_t> tried;   // by page: every split with a part up to this is marked
  };

  // Totals in a row, from which the listed parts are split off together.
  struct Group {
    std::array<Leaving, Sieve::totals_at_once> leavings;
    std::vector<bool> has_listed_parts;  // by page
  };

  void choose_stretch();
  void copy_new_values();
  Group& group_of(std::size_t total);
  Leaving& leaving_of(std::size_t total);
  std::size_t split_count(std::size_t total) const { return (is_unequal_ ? total - 1 : total) / 2; }
  void start_page(Leaving& leaving, std::size_t page);
  void mark_listed_parts(Group& group, std::size_t page) const;
  void mark_splits(Leaving& leaving, std::size_t after, std::size_t last) const;
  void sieve_splits(Leaving& leaving, std::size_t page, std::size_t after, std::size_t last) const;
  bool has_split(Leaving& leaving, NimValue value);
  bool has_unequal_parts_of_equal_value(std::size_t total) const;

  Guard& guard_;
  Instructions instructions_;
  bool is_unequal_;
  std::vector<std::size_t> takes_;
  NimValues values_;

  // These are chosen for each stage.
  std::size_t bound_ = 0;
  const Sieve* sieve_ = nullptr;  // without one, all values count as one page
  SparseSpace space_;
  std::size_t stretch_ = 0;
  std::vector<Part> listed_parts_;  // the small heaps, and the rare ones beyond the stretch

  // The bytes of the values for the sieve, forwards and backwards.
  std::size_t copied_ = 0;
  std::vector<std::uint8_t> low_;
  std::vector<std::uint8_t> high_;
  std::vector<std::uint8_t> low_backwards_;
  std::vector<std::uint8_t> high_backwards_;

  std::vector<Group> groups_;      // a ring, by total
  std::vector<Leaving*> current_;  // those of the current heap
};

}  // namespace upstar::heaps
