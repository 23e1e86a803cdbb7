#include "lang/rulesets/move_order.hpp"

#include <algorithm>
#include <cstdlib>
#include <span>

namespace upstar::rulesets {
namespace {

constexpr std::size_t weight_count = 1U << 15U;
// The score of a gain of one move, and the lead at which the odds of winning are three to one.
constexpr int unit = 6400;

void add_to(int& weight, int shift) {
  constexpr int heaviest = 1 << 24;
  weight = std::clamp(weight + shift, -heaviest, heaviest);
}

}  // namespace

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

MoveOrder::Features MoveOrder::features_of(const Change& change, Player player) const {
  const auto [place, near, far] = change;
  const std::uint64_t pattern = mix(near, far);
  const std::array hashes = {
      place, near, pattern, mix(place, near), mix(place, pattern), mix(place, last_move_.place)};
  Features features{};
  for (std::size_t kind = 0; kind < features.size(); ++kind) {
    const std::uint64_t salt = 2 * kind + static_cast<std::uint64_t>(player);
    features[kind] = static_cast<std::uint16_t>(mix(hashes[kind], salt) % weight_count);
  }
  return features;
}

MoveOrder::Weights MoveOrder::total_of(const Features& features) const {
  Weights total;
  for (const std::uint16_t feature : features) {
    total.winning += weights_[feature].winning;
    total.gain += weights_[feature].gain;
  }
  total.gain -= weights_[features.back()].gain;
  return total;
}

std::optional<int> MoveOrder::lead_in(Term part, Player player) {
  const BodyTable& bodies = graph_.bodies();
  const Term braces = graph_.resolved(part);
  if (braces.is_call() || braces.is_negated() || !bodies.is_braces(braces)) return std::nullopt;
  const auto moves_of = [&](Player side) {
    constexpr std::size_t most_counted = 1000;
    return static_cast<int>(std::min(bodies.side_of(braces, side).size(), most_counted));
  };
  return moves_of(player) - moves_of(opponent(player));
}

void MoveOrder::learn_gain(const search::Situation<Term>& situation) {
  // A stand-in is not the option itself, so the change to it is not the move.
  if (situation.previous == situation.part || graph_.has_stand_ins(situation.part)) return;
  const Player mover = opponent(situation.player);
  const std::optional<int> before = lead_in(situation.previous, mover);
  const std::optional<int> after = lead_in(situation.part, mover);
  if (!before || !after) return;
  const Features features = features_of(last_move_, mover);
  // Each of five weights mends a twenty-fifth of the error.
  const int shift = ((*after - *before) * unit - total_of(features).gain) / 25;
  for (const std::uint16_t feature : std::span(features).first(features.size() - 1)) {
    add_to(weights_[feature].gain, shift);
  }
}

void MoveOrder::arrive_at(const search::Situation<Term>& situation) {
  weights_.resize(weight_count);
  if (situation.previous == previous_ && situation.part == part_) return;
  previous_ = situation.previous;
  part_ = situation.part;
  last_move_ = change_between(previous_, part_);
  learn_gain(situation);
}

int MoveOrder::score(const search::Situation<Term>& situation, Term next) {
  arrive_at(situation);
  const auto [winning, gain] =
      total_of(features_of(change_between(situation.part, next), situation.player));
  return winning + gain;
}

void MoveOrder::prefer(const search::Situation<Term>& situation, Term winner, Term loser) {
  constexpr int step = unit / 50;
  arrive_at(situation);
  const Features better = features_of(change_between(situation.part, winner), situation.player);
  const Features worse = features_of(change_between(situation.part, loser), situation.player);
  const std::int64_t lead = total_of(better).winning - total_of(worse).winning;
  // From `step` for a surprise down to 0 for what was expected, along a curve like the logistic.
  const auto shift = static_cast<int>((step - step * lead / (unit + std::abs(lead))) / 2);
  for (const std::uint16_t feature : better) add_to(weights_[feature].winning, shift);
  for (const std::uint16_t feature : worse) add_to(weights_[feature].winning, -shift);
}

}  // namespace upstar::rulesets
