#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "games/engine.hpp"
#include "games/search/value_table.hpp"
#include "values/support/large_array.hpp"

namespace upstar::search {

// Does the player, moving first, win part + rest?
template <class State>
struct Question {
  State part{};
  Value rest{};
  Player player = Player::left;

  bool operator==(const Question&) const = default;
  std::uint64_t hash() const {
    return mix(Hash{}(part) + 2 * std::uint64_t{rest.index()} + static_cast<std::uint64_t>(player));
  }
};

// While one of these lives, verdict tables grow until memory runs out, rather than forget. A
// canonical form takes so many searches that, short of memory, it should fail instead of crawling.
class KeepingVerdicts {
 public:
  explicit KeepingVerdicts(Engine& engine) : count_(engine.memo<Count>().living) { ++count_; }
  KeepingVerdicts(const KeepingVerdicts&) = delete;
  KeepingVerdicts& operator=(const KeepingVerdicts&) = delete;
  ~KeepingVerdicts() { --count_; }

  static bool is_in_force(Engine& engine) { return engine.memo<Count>().living > 0; }

 private:
  struct Count {
    explicit Count(Engine& /*engine*/) {}
    int living = 0;
  };

  int& count_;
};

// Answers to questions. It keeps whole questions, so it never lies; it grows while memory can be
// spared, and where two answers compete for a slot it forgets the one that was less work.
template <class State>
class VerdictTable {
 public:
  explicit VerdictTable(Engine& engine)
      : engine_(engine),
        guard_(engine.guard()),
        may_grow_(engine.store().cache_size() == CacheSize::growing),
        slots_(make_slots(may_grow_ ? initial_slots : 1)) {}

  std::optional<bool> find(const Question<State>& question) const {
    const auto home = static_cast<std::size_t>(question.hash());
    for (std::size_t way = 0; way < ways; ++way) {
      const Slot& slot = slots_[(home ^ way) & (slots_.size() - 1)];
      if (slot.rest == question.rest && slot.player == question.player &&
          slot.part == question.part && slot.work != 0) {
        return slot.wins;
      }
    }
    return std::nullopt;
  }

  // `positions` is how many it took to find the answer.
  void insert(const Question<State>& question, bool wins, std::uint64_t positions) {
    if (++inserted_ > slots_.size() / 2) grow();
    const auto work = static_cast<std::uint8_t>(1 + std::bit_width(positions));
    place(slots_, {question.part, question.rest, question.player, wins, work});
  }

 private:
  struct Slot {
    State part;
    Value rest;
    Player player;
    bool wins;
    std::uint8_t work;  // a logarithm; 0 in an empty slot
  };
  using Slots = std::conditional_t<Flat<State>, LargeArray<Slot>, std::vector<Slot>>;

  static constexpr std::size_t initial_slots = 1024;
  static constexpr std::size_t ways = 2;

  Slots make_slots(std::size_t count) const {
    if constexpr (Flat<State>) {
      return Slots(guard_, count);
    } else {
      guard_.require_memory(count, sizeof(Slot));
      return Slots(count);
    }
  }

  static void place(Slots& slots, const Slot& slot) {
    const auto home =
        static_cast<std::size_t>(Question<State>{slot.part, slot.rest, slot.player}.hash());
    Slot& first = slots[home & (slots.size() - 1)];
    Slot& second = slots[(home ^ 1U) & (slots.size() - 1)];
    (second.work < first.work ? second : first) = slot;
  }

  void grow() {
    const bool has_room = KeepingVerdicts::is_in_force(engine_) ||
                          guard_.can_spare(std::uint64_t{2} * slots_.size() * sizeof(Slot));
    if (!may_grow_ || !has_room) {
      inserted_ = 0;
      return;
    }
    Slots larger = make_slots(2 * slots_.size());
    for (const Slot& slot : slots_) {
      guard_.poll();
      if (slot.work != 0) place(larger, slot);
    }
    slots_ = std::move(larger);
  }

  Engine& engine_;
  Guard& guard_;
  bool may_grow_;
  Slots slots_;
  std::size_t inserted_ = 0;
};

}  // namespace upstar::search
