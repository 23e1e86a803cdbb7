#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "games/heaps/listed_parts.hpp"
#include "games/heaps/rules.hpp"
#include "games/heaps/sparse_space.hpp"

namespace upstar::heaps {

// The nim-values that the next heap of a table reaches by splitting, repeating digits aside.
//
// Some listed parts are split off every total. The other splits are tried from the most lopsided,
// and only until the value in question turns up. Rare heaps are mostly small, so a value that needs
// one is known to be missing after a short stretch of splits, as the rare heaps beyond are listed.
class Splits {
 public:
  // Some take of the rules splits.
  Splits(Guard& guard, const Rules& rules, Instructions instructions);

  // Prepares for heaps below `capacity`, while all values lie below `bound`, a power of two.
  void start_stage(NimValues values, std::size_t capacity, std::size_t bound);

  // Whether the last stage tried only a tiny share of the splits.
  bool are_few() const { return stretch_ < copied_ / 256; }

  // Turns to the heap that follows `values`.
  void start_heap(NimValues values);

  // Skips the values that are known to be reached. The result is at most the bound.
  NimValue next_in_doubt(NimValue from) const;

  bool reaches(NimValue value);

 private:
  static constexpr std::size_t group_size = ListedParts::totals_at_once;

  // What is known of the splits of one total. It serves every heap that can leave that many.
  struct Leaving {
    std::size_t total;
    Marks* marks;
    std::uint32_t* tried;  // by page: every split with a part up to this is marked
  };

  void choose_stretch();
  void list_witnesses();
  void copy_new_values();
  Leaving leaving_of(std::size_t total);
  std::size_t split_count(std::size_t total) const { return (is_unequal_ ? total - 1 : total) / 2; }
  void mark_splits(const Leaving& leaving, std::size_t after, std::size_t last);
  // The parts of the splits of a total, from the first whose smaller part is above `after`.
  ValueBytes smaller_parts(std::size_t after) const;
  ValueBytes larger_parts(std::size_t total, std::size_t after) const;
  void sieve_splits(const Leaving& leaving, std::size_t page, std::size_t after,
                    std::size_t last) const;
  bool has_split(const Leaving& leaving, NimValue value);
  bool has_lopsided_split(std::size_t total, NimValue value) const;
  bool has_unequal_parts_of_equal_value(std::size_t total) const;

  Guard& guard_;
  Instructions instructions_;
  bool is_unequal_;
  std::vector<std::size_t> takes_;
  NimValues values_;

  // These are chosen for each stage.
  std::size_t bound_ = 0;
  std::size_t pages_ = 0;
  Sieve sieve_ = nullptr;  // without one, all values count as one page
  SparseSpace space_;
  std::size_t stretch_ = 0;
  ListedParts listed_parts_;  // the rare heaps beyond the stretch, and the witnesses

  // The bytes of the values for the sieve, forwards and backwards.
  std::size_t copied_ = 0;
  std::vector<std::uint8_t> low_;
  std::vector<std::uint8_t> high_;
  std::vector<std::uint8_t> low_backwards_;
  std::vector<std::uint8_t> high_backwards_;

  // Rings, by total. The listed parts are split off a group of totals at a time.
  std::vector<std::size_t> first_of_group_;
  std::vector<Marks> marks_;
  std::vector<std::uint32_t> tried_;

  std::vector<Leaving> current_;     // those of the current heap
  std::vector<std::uint8_t> flags_;  // working space: a byte for each value
};

}  // namespace upstar::heaps
