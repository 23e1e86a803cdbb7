#include "values/forms/draft.hpp"

#include <algorithm>
#include <utility>

namespace upstar::forms {

void Draft::start(PerPlayer<Values> options, const std::optional<Bounds>& bounds) {
  options_ = options;
  bounds_ = bounds;
  ++serial_number_;
  answer_count_ = 0;
  runs_ = {};
}

std::optional<Value> Draft::reply_within(Value g, Player mover) {
  const auto first_among = [&](Values replies) -> std::optional<Value> {
    for (const Value reply : replies) {
      if (is_as_good(opponent(mover), reply)) return reply;
    }
    return std::nullopt;
  };
  if (telling_.applies_to(g, options_.left.size() + options_.right.size())) {
    return first_among(telling_.against(g, options_.left, options_.right));
  }
  const Values replies = nodes_.options(g, mover);
  return nodes_[g].is_number_plus_nimber && replies.size() > 16 ? first_in_run(replies, mover)
                                                                : first_among(replies);
}

// The options of x + *n start with those of each smaller nimber, so they need not be tried again.
std::optional<Value> Draft::first_in_run(Values run, Player mover) {
  std::size_t passed = runs_[mover].number == run.front() ? runs_[mover].passed : 0;
  while (passed < run.size() && !is_as_good(opponent(mover), run[passed])) ++passed;
  runs_[mover] = {run.front(), passed};
  return passed < run.size() ? std::optional(run[passed]) : std::nullopt;
}

bool Draft::is_as_good(Player player, Value g) {
  if (const Node& node = nodes_[g]; bounds_ && node.has_bounds) {
    const Verdict verdict = player == Player::left ? leq_by_bounds(node.bounds, *bounds_)
                                                   : leq_by_bounds(*bounds_, node.bounds);
    if (verdict != Verdict::open) return verdict == Verdict::yes;
  }
  const std::uint32_t question = 2 * g.index() + static_cast<std::uint32_t>(player);
  if (const Answer& known = slot_for(question); known.draft == serial_number_) return known.holds;
  const bool holds = work_out(player, g);
  remember(question, holds);
  return holds;
}

// For Left: no Right option of the draft is ≤ g, and no Left option of g is ≥ the draft. The second
// half is needless for a number, by the number avoidance theorem.
bool Draft::work_out(Player player, Value g) {
  guard_.poll();
  return std::ranges::none_of(options_[opponent(player)],
                              [&](Value option) { return order_.is_as_good(player, g, option); }) &&
         (nodes_[g].is_number || !reply_within(g, player));
}

Draft::Answer& Draft::slot_for(std::uint32_t question) {
  for (auto index = static_cast<std::size_t>(mix(question));; ++index) {
    Answer& answer = answers_[index & (answers_.size() - 1)];
    if (answer.draft != serial_number_ || answer.question == question) return answer;
  }
}

void Draft::remember(std::uint32_t question, bool holds) {
  if (2 * ++answer_count_ > answers_.size()) {
    for (const Answer& old : std::exchange(answers_, std::vector<Answer>(2 * answers_.size()))) {
      if (old.draft == serial_number_) slot_for(old.question) = old;
    }
  }
  slot_for(question) = {serial_number_, question, holds};
}

}  // namespace upstar::forms
