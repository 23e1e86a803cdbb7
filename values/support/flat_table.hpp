#pragma once

#include <cstddef>
#include <optional>
#include <utility>

#include "values/support/guard.hpp"
#include "values/support/hash.hpp"
#include "values/support/large_array.hpp"

namespace upstar {

// A hash table for the millions of plain entries that a search makes. Unlike a library's, a look-up
// touches one cache line, and growing answers to the guard and changes nothing if refused.
// `Key{}` must be all zero bytes.
template <class Key, class Mapped>
class FlatTable {
 public:
  explicit FlatTable(Guard& guard) : guard_(&guard), slots_(guard, initial_slots) {}

  std::optional<Mapped> find(const Key& key) const {
    const Mapped* found = peek(key);
    return found != nullptr ? std::optional(*found) : std::nullopt;
  }

  // For inner loops, where g++ would pass an optional through memory and stall. It is valid until
  // the next insert().
  const Mapped* peek(const Key& key) const {
    if (key == Key{}) return at_zero_key_ ? &*at_zero_key_ : nullptr;
    const Slot& slot = locate(slots_, key);
    return slot.key == key ? &slot.mapped : nullptr;
  }

  // Starts fetching the key's slot, so that several look-ups can wait for memory together.
  // Unless it is inlined at once, g++ finds that this has no effect, and drops the call.
  [[gnu::always_inline]] void prefetch(const Key& key) const {
    const auto* slot =
        reinterpret_cast<const char*>(&slots_[first_index(key) & (slots_.size() - 1)]);
    __builtin_prefetch(slot);
    // A large slot often crosses into the next cache line.
    if constexpr (sizeof(Slot) > 16) __builtin_prefetch(slot + sizeof(Slot) - 1);
  }

  // Adds or replaces, and returns `mapped`.
  Mapped insert(const Key& key, Mapped mapped) {
    if (key == Key{}) return *(at_zero_key_ = mapped);
    if (size_ >= slots_.size() / 4 * 3) grow();
    Slot& slot = locate(slots_, key);
    size_ += slot.key == key ? 0 : 1;
    slot = {key, mapped};
    return mapped;
  }

  std::size_t size() const { return size_ + (at_zero_key_ ? 1 : 0); }

 private:
  struct Slot {
    Key key;
    Mapped mapped;
  };
  static constexpr std::size_t initial_slots = 64;

  static std::size_t first_index(const Key& key) { return static_cast<std::size_t>(Hash{}(key)); }

  static Slot& locate(const LargeArray<Slot>& slots, const Key& key) {
    const std::size_t mask = slots.size() - 1;
    for (std::size_t index = first_index(key);; ++index) {
      Slot& slot = slots[index & mask];
      if (slot.key == key || slot.key == Key{}) return slot;
    }
  }

  void grow() {
    LargeArray<Slot> larger(*guard_, 2 * slots_.size());
    for (const Slot& slot : slots_) {
      guard_->poll();
      if (!(slot.key == Key{})) locate(larger, slot.key) = slot;
    }
    slots_ = std::move(larger);
  }

  Guard* guard_;
  LargeArray<Slot> slots_;
  std::size_t size_ = 0;
  std::optional<Mapped> at_zero_key_;  // a zero key marks an empty slot
};

}  // namespace upstar
