#include <fmt/format.h>

#include "games/explain/loopy.hpp"
#include "values/loopy/values.hpp"

namespace upstar {
namespace {

// Gives the stop.
loopy::Form explain_stop_of_stopper(Working& working, loopy::Form g, Player starter) {
  Store& store = working.store();
  const auto show = [&](loopy::Form form) { return show_loopy(working, {form, form}); };
  const loopy::Form answer = stop(store, g, starter);
  if (answer == g) {
    working.step("stops", fmt::format("At {} play stops at once.", show(g)));
    return answer;
  }
  if (g.is_short() && store.as_leaf(g.value()) != nullptr) {
    working.step("stops",
                 fmt::format("{} differs from {} by ups and stars alone, so play stops there.",
                             show(g), show(answer)));
    return answer;
  }
  const Player other = opponent(starter);
  const std::vector<loopy::Form> all = options(store, g, starter);
  working.list("stops",
               fmt::format("In {}, {} takes the option with the best stop when {} moves next:",
                           show(g), name_of(starter), name_of(other)),
               all.size(), [&](std::size_t index) {
                 return fmt::format("{} has the {} stop {}", show(all[index]), name_of(other),
                                    show(stop(store, all[index], other)));
               });
  return answer;
}

}  // namespace

Explanation explain_loopy_stop(Engine& engine, loopy::Game g, Player starter, Notation notation) {
  Working working(engine, notation);
  working.step("stops",
               fmt::format("The value is {}. In a loopy game play stops at a number, at a number "
                           "plus over or under, at on, or at off.{}",
                           show_loopy(working, g),
                           g.onside == g.offside ? "" : " Each side has its own stop."));
  const loopy::Form onside = explain_stop_of_stopper(working, g.onside, starter);
  const loopy::Form offside =
      g.onside == g.offside ? onside : explain_stop_of_stopper(working, g.offside, starter);
  const std::string answer = show_loopy(working, {onside, offside});
  return working.conclude(answer, fmt::format("So the {} stop is {}.", name_of(starter), answer));
}

}  // namespace upstar
