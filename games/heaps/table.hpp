#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "games/engine.hpp"
#include "games/heaps/limits.hpp"
#include "games/heaps/period.hpp"
#include "games/heaps/repeating_takes.hpp"
#include "games/heaps/splits.hpp"

namespace upstar::heaps {

// The nim-values of one ruleset's heaps. It grows on demand, until it proves a period.
class Table {
 public:
  // The engine's table for these rules. It lasts as long as they do, or until Engine::forget().
  static Table& of(Engine& engine, const RulesPtr& rules);

  Table(Guard& guard, RulesPtr rules, Instructions instructions = best_instructions());

  // Throws LimitReached for a heap that is too large to reach if no period is proved.
  Integer nim_value(const Integer& heap);

  // The least period, if the heaps up to `largest_heap` prove one.
  std::optional<Period> period(std::size_t largest_heap);

  // The period, if the work so far happens to have proved it.
  const std::optional<Period>& known_period() const { return period_; }

  // The memory that it holds, to within a small factor.
  std::size_t rough_bytes() const;

 private:
  std::size_t last_heap_worth_trying();
  void extend_to(std::size_t heap);
  void start_stage();
  void seek_period();
  NimValue next_value();
  void mark_unsplit_options();

  Guard& guard_;
  RulesPtr rules_;
  bool has_nim_values_;
  std::vector<NimValue> values_;
  std::optional<Period> period_;
  std::size_t sought_among_ = 0;  // so many values are known to prove no period

  // The table grows in stages. Each is tuned to the values so far, and ends at a set size or at a
  // value that needs another bit.
  std::size_t stage_end_ = 0;
  std::size_t bound_ = 1;  // a power of two above every value
  std::optional<Splits> splits_;
  std::optional<RepeatingTakes> repeating_;
  std::vector<std::uint32_t> last_reached_from_;  // for each value, a heap that moves to it unsplit
};

// Says that the heaps up to this one prove no period.
std::string no_period_text(const Rules& rules, std::size_t largest_heap);

}  // namespace upstar::heaps
