#include "games/search/nimber_proof.hpp"

#include <array>
#include <optional>
#include <span>

#include "games/search/scratch.hpp"

namespace upstar::search {
namespace {

constexpr auto ones_in_four_bits = std::to_array({0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4});

}  // namespace

Candidates NimberProof::candidates_of(Value found) const {
  const Integer* nimber = engine_.store().as_nimber(found);
  const auto n = nimber != nullptr ? nimber->as_size(Candidates::limit - 1) : std::nullopt;
  if (!n) throw Unsuited();
  return Candidates::only(static_cast<unsigned>(*n));
}

void NimberProof::settle(std::size_t part, unsigned n) {
  if (is_settled(parts_[part].candidates, n)) return;
  const Scratch tasks(tasks_);
  const Scratch options(options_);
  start(part, n);
  while (tasks.size() > 0) advance();
}

void NimberProof::take_value(std::size_t part, unsigned n) {
  if (n >= Candidates::limit) throw Unsuited();
  parts_[part].candidates = Candidates::only(n);
}

std::vector<std::size_t> NimberProof::line() const {
  std::vector<std::size_t> parts;
  parts.reserve(tasks_.size());
  for (const Task& task : tasks_) parts.push_back(task.part);
  return parts;
}

void NimberProof::start(std::size_t part, unsigned n) {
  engine_.guard().poll();
  tasks_.push_back({part, n, parts_.size(), options_.size(), engine_.statistics().positions});
  const Listing listing = list(part, n);
  tasks_.back().listing = listing;
  if (is_settled(parts_[part].candidates, n)) return finish();
  rank_options();
  // An option worth *n ends the question by itself, so that is looked for first. But large values
  // are rare, and to show that none is there takes nearly the whole tree.
  constexpr unsigned least_rare = 4;
  seek(n < least_rare ? n : parts_[part].candidates.least());
}

void NimberProof::rank_options() {
  const std::size_t first = tasks_.back().first_option;
  for (std::size_t option = first; option < options_.size(); ++option) {
    for (std::size_t part = options_[option].first; part < options_[option].last; ++part) {
      if (parts_[part].candidates.is_exact()) continue;
      // A part that was met before has some of its work done, and fewer values left to miss by.
      const std::uint32_t ruled_out = Candidates().bits() & ~parts_[part].candidates.bits();
      const int commonest_ruled_out = ones_in_four_bits[ruled_out % ones_in_four_bits.size()];
      const int difficulty = difficulty_of(part) +
                             (ruled_out == 0 ? difficulty_of_a_square * 5 / 4 : 0) -
                             commonest_ruled_out * difficulty_of_a_square * 3 / 8;
      parts_[part].difficulty = difficulty;
      options_[option].difficulty = std::max(options_[option].difficulty, difficulty);
    }
  }
  std::ranges::sort(std::span(options_).subspan(first), [](const Option& a, const Option& b) {
    return a.difficulty != b.difficulty ? a.difficulty < b.difficulty : a.first < b.first;
  });
}

void NimberProof::seek(unsigned n) {
  if (n >= Candidates::limit) throw Unsuited();
  Task& task = tasks_.back();
  task.sought = n;
  task.next_option = task.first_option;
}

void NimberProof::advance() {
  engine_.guard().poll();
  const Task& task = tasks_.back();
  Candidates& candidates = parts_[task.part].candidates;
  if (is_settled(candidates, task.n)) return finish();
  if (!candidates.has(task.sought)) return seek(candidates.least());
  if (task.next_option < options_.size()) return try_option();
  if (task.listing == Listing::itself) return candidates.rule_out(task.sought);
  candidates.keep_up_to(task.sought);
  seek(candidates.least());
}

void NimberProof::try_option() {
  Task& task = tasks_.back();
  const Option& option = options_[task.next_option];
  if (!weigh(option, task.part, task.listing)) {
    ++task.next_option;
    return;
  }
  unsigned n = task.sought ^ option.stars;
  std::size_t easiest = option.last;
  int open_parts = 0;
  for (std::size_t index = option.first; index < option.last; ++index) {
    if (parts_[index].candidates.is_exact()) {
      n ^= parts_[index].candidates.least();
    } else if (open_parts++ == 0 || parts_[index].difficulty < parts_[easiest].difficulty) {
      easiest = index;
    }
  }
  if (open_parts > 1 || n > any || (task.listing == Listing::itself && task.n == any)) n = any;
  if (is_settled(parts_[easiest].candidates, n)) {
    ++task.next_option;
    return;
  }
  // The options before this one may have told more of it.
  const Candidates recalled = recall(easiest);
  parts_[easiest].candidates.keep(recalled);
  if (!is_settled(parts_[easiest].candidates, n)) start(easiest, n);
}

void NimberProof::finish() {
  const Task& task = tasks_.back();
  remember(task.part, engine_.statistics().positions - task.positions_before);
  drop_parts_from(task.first_part);
  options_.erase(options_.begin() + static_cast<std::ptrdiff_t>(task.first_option), options_.end());
  tasks_.pop_back();
}

}  // namespace upstar::search
