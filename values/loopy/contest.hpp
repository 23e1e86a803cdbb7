#pragma once

#include <cstdint>
#include <vector>

#include "values/support/guard.hpp"

namespace upstar::loopy {

// A game on a graph between a prover and a doubter. Whoever has to move and cannot loses. Endless
// play goes to the prover if it takes infinitely many moves that make progress (a Büchi game).
class Contest {
 public:
  // The states are numbered from 0 as they are added, each before its moves.
  void add_state(bool is_provers_turn) { states_.push_back({.is_provers_turn = is_provers_turn}); }
  void add_move(std::uint32_t to, bool makes_progress) {
    moves_.push_back({static_cast<std::uint32_t>(states_.size() - 1), to, makes_progress});
    ++states_.back().moves;
  }

  void solve(Guard& guard);
  bool is_proved(std::uint32_t state) const { return !states_[state].is_lost; }

 private:
  static constexpr std::uint32_t none = UINT32_MAX;

  struct State {
    bool is_provers_turn = false;
    bool is_lost = false;
    std::uint32_t moves = 0;   // that are not known to lose
    std::uint32_t needed = 0;  // more moves that must lead to progress, before this state does
    std::uint32_t last_arrival = none;
  };
  struct Move {
    std::uint32_t from;
    std::uint32_t to;
    bool makes_progress;
    std::uint32_t earlier_arrival = none;
  };

  void find_progress(Guard& guard);
  bool spread_losses(Guard& guard);

  std::vector<State> states_;
  std::vector<Move> moves_;
  std::vector<std::uint32_t> pending_;
};

}  // namespace upstar::loopy
