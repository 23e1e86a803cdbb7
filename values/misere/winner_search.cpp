#include "values/misere/winner_search.hpp"

#include <algorithm>
#include <utility>

namespace upstar::misere {

std::optional<bool> WinnerSearch::without_search(const Sum& sum) const {
  if (quotient_.covers(sum)) return quotient_.monoid()->is_p(quotient_.image(sum));
  if (const std::optional<NimValues> tame = family_.tame_values(sum)) return tame->misere == 0;
  const auto known = known_.find(sum);
  return known != known_.end() ? std::optional(known->second) : std::nullopt;
}

bool WinnerSearch::is_p_position(const Sum& sum) {
  struct Visit {
    Sum sum;
    std::vector<Sum> untried;  // the likeliest to win comes last
    bool is_won = false;
  };
  std::vector<Visit> line;
  const auto enter = [&](Sum next) {
    Visit visit{std::move(next), {}};
    visit.is_won = family_.any_option(visit.sum, [&](Sum option) {
      effort_.spend();
      const std::optional<bool> is_p = without_search(option);
      if (!is_p) visit.untried.push_back(std::move(option));
      return is_p.value_or(false);
    });
    // Most misère P-positions have a nim-value of 0 or 1.
    std::ranges::partition(visit.untried,
                           [&](const Sum& option) { return family_.nim_value(option) > 1; });
    line.push_back(std::move(visit));
  };
  if (!without_search(sum)) enter(sum);
  while (!line.empty()) {
    effort_.spend();
    Visit& visit = line.back();
    if (visit.is_won || visit.untried.empty()) {
      known_.emplace(std::move(visit.sum), !visit.is_won);
      line.pop_back();
    } else if (const std::optional<bool> is_p = without_search(visit.untried.back())) {
      visit.is_won = *is_p;
      visit.untried.pop_back();
    } else {
      enter(visit.untried.back());
    }
  }
  return *without_search(sum);
}

}  // namespace upstar::misere
