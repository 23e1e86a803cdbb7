#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "values/forms/order.hpp"

namespace upstar::forms {

// Compares stored values with a form that is still being simplified, and so has no handle yet.
class Draft {
 public:
  Draft(Guard& guard, Nodes& nodes, Order& order, TellingOptions& telling)
      : guard_(guard), nodes_(nodes), order_(order), telling_(telling), answers_(64) {}

  // The form is not a number. The options must outlive the questions about it.
  void start(PerPlayer<Values> options, const std::optional<Bounds>& bounds);

  // An option of g for `mover` that the other player likes no more than the draft: a reversing
  // move, if g is an option of the draft.
  std::optional<Value> reply_within(Value g, Player mover);

 private:
  struct Answer {
    std::uint64_t draft = 0;  // an answer about an earlier draft counts as an empty slot
    std::uint32_t question = 0;
    bool holds = false;
  };

  // Whether the player likes the draft at least as much as g.
  bool is_as_good(Player player, Value g);
  std::optional<Value> first_in_run(Values run, Player mover);
  bool work_out(Player player, Value g);
  Answer& slot_for(std::uint32_t question);
  void remember(std::uint32_t question, bool holds);

  Guard& guard_;
  Nodes& nodes_;
  Order& order_;
  TellingOptions& telling_;
  PerPlayer<Values> options_;
  std::optional<Bounds> bounds_;
  std::uint64_t serial_number_ = 0;
  std::vector<Answer> answers_;
  std::size_t answer_count_ = 0;
  // So many of x, x*, x*2, ... are no reply for that mover.
  struct Run {
    Value number;
    std::size_t passed = 0;
  };
  PerPlayer<Run> runs_;
};

}  // namespace upstar::forms
