#include "lang/runtime/game_tables.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/analysis.hpp"
#include "lang/runtime/closure.hpp"
#include "lang/runtime/game_rules.hpp"

namespace upstar {
namespace {

[[noreturn]] void reject_partizan(Interpreter& interpreter, const Position& option) {
  constexpr std::size_t most = 60;
  const Notation notation = interpreter.prose_notation();
  throw Error(fmt::format(
      "braces without a bar need impartial options, and {} is not impartial; write a bar, as in "
      "{{1|2}}, or a list, as in [1, 2]",
      brief_form(interpreter.engine(), option, notation, most)));
}

std::size_t weight_of(const std::vector<std::shared_ptr<GameRules>>& all) {
  // Counts a table as many positions, which also keeps the list short enough to add up often.
  constexpr std::size_t empty_weight = 1000;
  std::size_t weight = 0;
  for (const auto& rules : all) weight += empty_weight + rules->position_count();
  return weight;
}

}  // namespace

void GameTables::drop_stale_tables() {
  constexpr std::ptrdiff_t latest_kept = 2;
  if (is_busy() || std::ssize(rules_) <= latest_kept || weight_of(rules_) < weight_to_drop_) return;
  for (auto rules = rules_.begin(); rules != rules_.end() - latest_kept; ++rules) {
    // A game defined inside a function stays current after its last use.
    const bool is_local = !(*rules)->closure().box<Closure>().captures().empty();
    if (is_local || !(*rules)->is_current()) (*rules)->drop_table();
  }
  std::erase_if(rules_, [](const auto& rules) { return rules->position_count() == 0; });
  weight_to_drop_ = std::max(least_weight_to_drop, weight_of(rules_) / 2 * 3);
}

void GameTables::drop_all_tables() noexcept {
  for (const auto& rules : rules_) rules->drop_table();
  rules_.clear();
  weight_to_drop_ = least_weight_to_drop;
}

void GameTables::require_impartial(Interpreter& interpreter, const Positions& options) const {
  if (running_body == nullptr) {
    for (const PositionPtr& option : options) {
      interpreter.guard().poll();
      if (!option->is_impartial(interpreter.engine())) reject_partizan(interpreter, *option);
    }
    return;
  }
  require_nimber_values(interpreter, options, interpreter.site());
  std::unique_ptr<ImpartialClaim>& claim = running_body->claim;
  if (claim == nullptr)
    claim = std::make_unique<ImpartialClaim>(ImpartialClaim{{}, &interpreter.site()});
  claim->options.insert(claim->options.end(), options.begin(), options.end());
}

void require_nimber_values(Interpreter& interpreter, const Positions& options, const Site& site) {
  for (const PositionPtr& option : options) {
    const std::optional<Value> g = option->known_value();
    if (g && interpreter.store().as_nimber(*g) == nullptr) {
      interpreter.at(site);
      reject_partizan(interpreter, *option);
    }
  }
}

}  // namespace upstar
