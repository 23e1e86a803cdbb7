#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>

#include "games/engine.hpp"

namespace upstar {

// The engine's table of this type, for the length of one question. Unlike a plain memo it cannot
// grow without end in a census: once it holds the work of many questions, the next one starts
// afresh. The table is built from the engine, and its size() counts entries.
template <class Table>
class Borrowed {
 public:
  static constexpr std::size_t entries_always_kept = 100'000;
  // In units of the largest question, so that follow-ups to a hard one find its work still there.
  static constexpr std::size_t questions_kept = 16;

  explicit Borrowed(Engine& engine) : shelf_(engine.memo<Shelf>()) {
    if (shelf_.borrowers == 0) {
      const std::size_t most = std::max(entries_always_kept, questions_kept * shelf_.most_added);
      if (!shelf_.table || shelf_.table->size() > most) shelf_.table.emplace(engine);
    }
    table_ = &*shelf_.table;
    size_before_ = table_->size();
    ++shelf_.borrowers;
  }
  Borrowed(const Borrowed&) = delete;
  Borrowed& operator=(const Borrowed&) = delete;
  ~Borrowed() {
    --shelf_.borrowers;
    shelf_.most_added = std::max(shelf_.most_added, table_->size() - size_before_);
  }

  Table* operator->() const { return table_; }
  Table& operator*() const { return *table_; }

  // Frees the table, unless it is borrowed. Says whether it did.
  static bool drop(Engine& engine) {
    auto& shelf = engine.memo<Shelf>();
    if (shelf.borrowers == 0) shelf.table.reset();
    return shelf.borrowers == 0;
  }

 private:
  struct Shelf {
    explicit Shelf(Engine& /*engine*/) {}
    std::optional<Table> table;
    std::size_t borrowers = 0;
    std::size_t most_added = 0;  // by one question
  };

  Shelf& shelf_;
  Table* table_ = nullptr;
  std::size_t size_before_ = 0;
};

}  // namespace upstar
