#include "values/loopy/contest.hpp"

#include <utility>

namespace upstar::loopy {

void Contest::solve(Guard& guard) {
  for (std::uint32_t at = 0; at < moves_.size(); ++at) {
    moves_[at].earlier_arrival = std::exchange(states_[moves_[at].to].last_arrival, at);
  }
  do {
    find_progress(guard);
  } while (spread_losses(guard));
}

// Leaves nothing needed where the prover can force a win, or progress to a state that is not lost.
void Contest::find_progress(Guard& guard) {
  const auto credit = [&](std::uint32_t at) {
    State& state = states_[at];
    if (state.is_lost || state.needed == 0) return;
    if (--state.needed == 0) pending_.push_back(at);
  };
  for (std::uint32_t at = 0; at < states_.size(); ++at) {
    State& state = states_[at];
    state.needed = state.is_provers_turn || state.is_lost ? 1 : state.moves;
    if (state.needed == 0) pending_.push_back(at);
  }
  for (const Move& move : moves_) {
    if (move.makes_progress && !states_[move.to].is_lost) credit(move.from);
  }
  while (!pending_.empty()) {
    guard.poll();
    std::uint32_t arrival = states_[pending_.back()].last_arrival;
    pending_.pop_back();
    for (; arrival != none; arrival = moves_[arrival].earlier_arrival) {
      if (!moves_[arrival].makes_progress) credit(moves_[arrival].from);
    }
  }
}

// The other states are lost, and so is each from which the doubter can force play to a lost one.
bool Contest::spread_losses(Guard& guard) {
  const auto lose = [&](std::uint32_t at) {
    states_[at].is_lost = true;
    pending_.push_back(at);
  };
  for (std::uint32_t at = 0; at < states_.size(); ++at) {
    if (!states_[at].is_lost && states_[at].needed != 0) lose(at);
  }
  const bool has_any = !pending_.empty();
  while (!pending_.empty()) {
    guard.poll();
    std::uint32_t arrival = states_[pending_.back()].last_arrival;
    pending_.pop_back();
    for (; arrival != none; arrival = moves_[arrival].earlier_arrival) {
      State& from = states_[moves_[arrival].from];
      if (!from.is_lost && (!from.is_provers_turn || --from.moves == 0)) lose(moves_[arrival].from);
    }
  }
  return has_any;
}

}  // namespace upstar::loopy
