#include <fmt/format.h>

#include "games/analysis.hpp"
#include "games/explain/explain.hpp"
#include "games/explain/rules.hpp"
#include "games/shortcuts.hpp"
#include "values/support/errors.hpp"

namespace upstar {
namespace {

PositionPtr uncanonical_option(Engine& engine, const Position& g) {
  for (const Player player : players) {
    for (const PositionPtr& option : g.options(engine, player)) {
      if (!is_canonical(engine, *option)) return option;
    }
  }
  return nullptr;
}

// A fault among g's own options, if there is one.
std::optional<Simplification> fault_in(const Working& working, const Position& g) {
  const OptionValues options = option_values(working.engine(), g);
  const auto dominated = delete_dominated(working, options);
  return dominated ? dominated : bypass_reversible(working, options, g.value(working.engine()));
}

std::string first_fault(const Working& working, const Position& whole) {
  // Each level down repeats the check of all that is below it.
  constexpr int deepest_level = 100;
  PositionPtr g = whole.shared_from_this();
  for (int level = 0; g && level < deepest_level; ++level) {
    if (const auto fault = fault_in(working, *g)) {
      const std::string place = level == 0 ? "" : fmt::format("In {}: ", working.show(*g));
      return place + fault->reason.text() + "\n";
    }
    g = uncanonical_option(working.engine(), *g);
  }
  return "";
}

}  // namespace

std::string why_not_canonical(Engine& engine, const Position& g, Notation notation) {
  const Working working(engine, notation);
  const std::string ending =
      fmt::format("The canonical form is {}.", working.show(g.value(engine)));
  try {
    const Guard::Allowance allowance(engine.guard());
    return in_notation(first_fault(working, g) + ending, notation);
  } catch (const TooCostly&) {
    return in_notation(ending, notation);
  }
}

}  // namespace upstar
