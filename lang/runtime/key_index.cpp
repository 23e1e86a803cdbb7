#include "lang/runtime/key_index.hpp"

#include <bit>
#include <utility>

#include "values/support/errors.hpp"

namespace upstar {

void KeyIndex::add(Guard& guard, std::uint64_t hash) {
  constexpr std::size_t most_without_table = 8;
  constexpr std::size_t most_entries = 1'000'000'000;
  const std::size_t count = hashes_.size();
  if (count == most_entries) throw LimitReached("this passes the limit of 1,000,000,000 keys");
  if (count == hashes_.capacity()) guard.require_memory(count, sizeof(hash));
  if (count >= most_without_table && count >= slots_.size() / 2) {
    guard.require_memory(std::bit_ceil(count), 4 * sizeof(std::uint32_t));
    Slots larger(4 * std::bit_ceil(count));
    for (std::size_t entry = 0; entry < count; ++entry) {
      guard.poll();
      enter(larger, entry);
    }
    slots_ = std::move(larger);
  }
  hashes_.push_back(hash);
  if (!slots_.empty()) enter(slots_, count);
}

void KeyIndex::enter(Slots& slots, std::size_t entry) const {
  std::size_t slot = first_slot(slots, hashes_[entry]);
  while (slots[slot] != 0) slot = (slot + 1) & (slots.size() - 1);
  slots[slot] = static_cast<std::uint32_t>(entry + 1);
}

}  // namespace upstar
