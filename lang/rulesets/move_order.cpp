#include "lang/rulesets/move_order.hpp"

#include <algorithm>
#include <cstdlib>

namespace upstar::rulesets {

MoveOrder::Change MoveOrder::change_between(Term part, Term next) const {
  Change change;
  if (!part.is_call() || !next.is_call()) return change;
  const std::string_view before = graph_.key_of(part);
  const std::string_view after = graph_.key_of(next);
  const auto around = [&](std::size_t index, std::size_t distance) {
    const auto byte = [&](std::size_t at) -> std::uint64_t {
      return at < before.size() ? static_cast<std::uint8_t>(before[at]) : 0;
    };
    return byte(index - distance) << 8U | byte(index + distance);
  };
  for (std::size_t index = 0; index < std::min(before.size(), after.size()); ++index) {
    if (before[index] == after[index]) continue;
    const auto flipped = static_cast<std::uint8_t>(before[index] ^ after[index]);
    change = {mix(change.place + 1, std::uint64_t{index} << 8U | flipped),
              mix(change.near + 1, around(index, 1)), mix(change.far + 1, around(index, 2))};
  }
  return change;
}

MoveOrder::Features MoveOrder::features_of(const search::Situation<Term>& situation,
                                           Term next) const {
  const auto [place, near, far] = change_between(situation.part, next);
  if (situation.previous != last_move_.from || situation.part != last_move_.to) {
    last_move_ = {situation.previous, situation.part,
                  change_between(situation.previous, situation.part).place};
  }
  const std::uint64_t last = last_move_.place;
  const std::uint64_t pattern = mix(near, far);
  const std::array hashes = {place,           near, pattern, mix(place, near), mix(place, pattern),
                             mix(place, last)};
  Features features{};
  for (std::size_t kind = 0; kind < features.size(); ++kind) {
    const std::uint64_t salt = 2 * kind + static_cast<std::uint64_t>(situation.player);
    features[kind] = static_cast<std::uint16_t>(mix(hashes[kind], salt));
  }
  return features;
}

int MoveOrder::score(const Features& features) const {
  int total = 0;
  for (const std::uint16_t feature : features) total += weights_[feature];
  return total;
}

int MoveOrder::score(const search::Situation<Term>& situation, Term next) const {
  return weights_.empty() ? 0 : score(features_of(situation, next));
}

void MoveOrder::prefer(const search::Situation<Term>& situation, Term winner, Term loser) {
  constexpr int step = 64;
  constexpr int unit = 100 * step;  // the lead at which the odds are three to one
  constexpr int heaviest = 1 << 24;
  weights_.resize(weight_count);
  const Features better = features_of(situation, winner);
  const Features worse = features_of(situation, loser);
  const std::int64_t lead = score(better) - score(worse);
  // From `step` for a surprise down to 0 for what was expected, along a curve like the logistic.
  const auto shift = static_cast<int>((step - step * lead / (unit + std::abs(lead))) / 2);
  for (const std::uint16_t feature : better) {
    weights_[feature] = std::min(weights_[feature] + shift, heaviest);
  }
  for (const std::uint16_t feature : worse) {
    weights_[feature] = std::max(weights_[feature] - shift, -heaviest);
  }
}

}  // namespace upstar::rulesets
