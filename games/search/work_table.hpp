#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>
#include <vector>

#include "games/engine.hpp"
#include "values/support/large_array.hpp"

namespace upstar::search {

// While one of these lives, work tables grow until memory runs out, rather than forget. A canonical
// form takes so many searches that, short of memory, it should fail instead of crawling.
class KeepingWork {
 public:
  explicit KeepingWork(Engine& engine) : count_(engine.memo<Count>().living) { ++count_; }
  KeepingWork(const KeepingWork&) = delete;
  KeepingWork& operator=(const KeepingWork&) = delete;
  ~KeepingWork() { --count_; }

  static bool is_in_force(Engine& engine) { return engine.memo<Count>().living > 0; }

 private:
  struct Count {
    explicit Count(Engine& /*engine*/) {}
    int living = 0;
  };

  int& count_;
};

// The `work` of an entry that took so many positions to find: from 1 to 31.
inline std::uint8_t work_of(std::uint64_t positions) {
  constexpr std::uint64_t most_counted = std::uint64_t{1} << 29U;
  return static_cast<std::uint8_t>(1 + std::bit_width(std::min(positions, most_counted)));
}

// What a search has found. It keeps whole keys, so it never lies, and where entries compete for a
// place it forgets the one that was least work. An Entry has key(), and a member `work` that is 0
// only in an empty place.
//
// The table starts small and doubles as it fills, up to `ample_bytes`. From there it keeps its size
// until it has been written over several times, and then doubles only if memory can be spared.
template <class Entry>
class WorkTable {
 public:
  using Key = std::remove_cvref_t<decltype(std::declval<Entry>().key())>;

  explicit WorkTable(Engine& engine)
      : engine_(engine),
        guard_(engine.guard()),
        may_grow_(engine.store().cache_size() == CacheSize::growing),
        slots_(make_slots(may_grow_ ? initial_slots : 1)) {}

  // The pointer lasts until the next insert().
  const Entry* find(const Key& key) const {
    const std::size_t home = home_of(key);
    for (std::size_t way = 0; way < ways; ++way) {
      const Entry& slot = slots_[(home ^ way) & (slots_.size() - 1)];
      if (slot.work == 0) break;
      if (slot.key() == key) return &slot;
    }
    return nullptr;
  }

  // Starts fetching the key's place, so that several look-ups can wait for memory together. Unless
  // it is inlined early, g++ finds that it has no effect and drops it.
  [[gnu::always_inline]] void prefetch(const Key& key) const {
    __builtin_prefetch(&slots_[home_of(key) & (slots_.size() - 1)]);
  }

  // Adds or replaces.
  void insert(const Entry& entry) {
    if (place(slots_, entry) && --inserts_left_ == 0) grow();
  }

 private:
  using Slots = std::conditional_t<std::is_trivially_copyable_v<Entry>, LargeArray<Entry>,
                                   std::vector<Entry>>;

  static constexpr std::size_t initial_slots = 1024;
  static constexpr std::size_t ways = 4;
  static constexpr std::uint64_t ample_bytes = std::uint64_t{128} << 20U;
  static constexpr std::uint64_t overwritings = 2;

  static std::size_t home_of(const Key& key) { return static_cast<std::size_t>(Hash{}(key)); }

  Slots make_slots(std::size_t count) const {
    if constexpr (std::is_trivially_copyable_v<Entry>) {
      return Slots(guard_, count);
    } else {
      guard_.require_memory(count, sizeof(Entry));
      return Slots(count);
    }
  }

  // Whether the key was new.
  static bool place(Slots& slots, const Entry& entry) {
    const std::size_t home = home_of(entry.key());
    Entry* cheapest = &slots[home & (slots.size() - 1)];
    for (std::size_t way = 0; way < ways && cheapest->work != 0; ++way) {
      Entry& slot = slots[(home ^ way) & (slots.size() - 1)];
      if (slot.work != 0 && slot.key() == entry.key()) {
        slot = entry;
        return false;
      }
      if (slot.work < cheapest->work) cheapest = &slot;
    }
    *cheapest = entry;
    return true;
  }

  [[gnu::noinline]] void grow() {
    const std::uint64_t bytes = std::uint64_t{2} * slots_.size() * sizeof(Entry);
    const bool must_keep = KeepingWork::is_in_force(engine_);
    inserts_left_ = slots_.size() / 2 + initial_slots / 2;
    if (!may_grow_) return;
    if (!must_keep && bytes > ample_bytes && ++refusals_ <= 2 * overwritings) return;
    if (!must_keep && !guard_.can_spare(bytes)) return;
    Slots larger = make_slots(2 * slots_.size());
    for (const Entry& slot : slots_) {
      guard_.poll();
      if (slot.work != 0) place(larger, slot);
    }
    slots_ = std::move(larger);
    refusals_ = 0;
  }

  Engine& engine_;
  Guard& guard_;
  bool may_grow_;
  Slots slots_;
  std::size_t inserts_left_ = initial_slots / 2;  // until growing is next considered
  std::uint64_t refusals_ = 0;                    // to grow past the present size
};

}  // namespace upstar::search
