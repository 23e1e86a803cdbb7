#pragma once

#include <cstdint>
#include <optional>

#include "games/search/work_table.hpp"

namespace upstar::search {

// Does the player, moving first, win part + rest?
template <class State>
struct Question {
  State part{};
  Value rest{};
  Player player = Player::left;
};

// Answers to questions. It may forget them.
template <class State>
class VerdictTable {
 public:
  explicit VerdictTable(Engine& engine) : table_(engine) {}

  std::optional<bool> find(const Question<State>& question) const {
    const Entry* entry = table_.find({question.part, question.rest, question.player});
    return entry != nullptr ? std::optional(entry->wins) : std::nullopt;
  }

  // `positions` is how many it took to find the answer.
  void insert(const Question<State>& question, bool wins, std::uint64_t positions) {
    table_.insert({question.part, question.rest, question.player, wins, work_of(positions)});
  }

 private:
  // A question whose part, which may own memory, is not copied.
  struct Key {
    const State& part;
    Value rest;
    Player player;

    bool operator==(const Key& other) const {
      return rest == other.rest && player == other.player && part == other.part;
    }
    std::uint64_t hash() const {
      return mix(Hash{}(part) + 2 * std::uint64_t{rest.index()} +
                 static_cast<std::uint64_t>(player));
    }
  };

  struct Entry {
    State part;
    Value rest;
    Player player;
    bool wins;
    std::uint8_t work;

    Key key() const { return {part, rest, player}; }
  };

  WorkTable<Entry> table_;
};

}  // namespace upstar::search
