#include "games/heaps/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "games/heaps/heap_moves.hpp"

namespace upstar::heaps {

std::string comma_separated(std::span<const Integer> numbers) {
  std::string text;
  for (const Integer& number : numbers) {
    if (!text.empty()) text += ", ";
    text += number.to_string();
  }
  return text;
}

std::string brief(const Integer& number) {
  return shortened(number.to_string(), 60, Notation::ascii);
}

std::string runs_text(std::span<const Integer> values, Notation notation) {
  std::string text;
  for (std::size_t first = 0; first < values.size();) {
    std::size_t last = first;
    while (last + 1 < values.size() && values[last + 1] == values[last] + 1) ++last;
    if (last < first + 4) last = first;
    text += (first == 0 ? "" : ", ") + brief(values[first]);
    if (last > first) text += " to " + brief(values[last]);
    first = last + 1;
  }
  return shortened(text, 120, notation);
}

std::string period_text(const Rules& rules, const Period& period, Notation notation) {
  return fmt::format(
      "The nim-values of {0} repeat with period {1} from {2} {3} on. They are seen to do so up to "
      "{2} {4}, and that proves it for all{5}: the options of any larger {2} have the same "
      "nim-values as those of the {2} that is {6} smaller.",
      shortened(rules.name, 60, notation), period.length, heap_noun(rules), period.start,
      period.proved_at, rules.can_split() ? " (the Guy–Smith theorem)" : "",
      std::lcm(period.length, std::max<std::size_t>(rules.repeating.size(), 1)));
}

}  // namespace upstar::heaps
