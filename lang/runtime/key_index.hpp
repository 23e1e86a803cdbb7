#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "values/support/guard.hpp"
#include "values/support/hash.hpp"

namespace upstar {

// Finds an entry of a map or a set by its hash. Entries are numbered from 0, as they came. There
// may be millions of small maps, so a few entries take no table.
class KeyIndex {
 public:
  std::uint64_t hash_at(std::size_t entry) const { return hashes_[entry]; }

  // The entry with that hash for which `is_it(entry)`.
  std::optional<std::size_t> find(std::uint64_t hash, auto is_it) const {
    if (slots_.empty()) {
      for (std::size_t entry = 0; entry < hashes_.size(); ++entry) {
        if (hashes_[entry] == hash && is_it(entry)) return entry;
      }
      return std::nullopt;
    }
    for (std::size_t slot = first_slot(slots_, hash); slots_[slot] != 0;
         slot = (slot + 1) & (slots_.size() - 1)) {
      const std::size_t entry = slots_[slot] - 1;
      if (hashes_[entry] == hash && is_it(entry)) return entry;
    }
    return std::nullopt;
  }

  // A throw changes nothing.
  void add(Guard& guard, std::uint64_t hash);

 private:
  using Slots = std::vector<std::uint32_t>;  // each is an entry plus 1, or 0

  static std::size_t first_slot(const Slots& slots, std::uint64_t hash) {
    return static_cast<std::size_t>(mix(hash)) & (slots.size() - 1);
  }
  void enter(Slots& slots, std::size_t entry) const;

  std::vector<std::uint64_t> hashes_;
  Slots slots_;
};

}  // namespace upstar
