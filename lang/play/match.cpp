#include "lang/play/match.hpp"

#include <fmt/format.h>

#include <utility>

#include "values/support/errors.hpp"
#include "values/support/text.hpp"

namespace upstar {

const Moves& Match::moves() {
  if (!moves_) moves_ = position()->moves(*engine_, turn());
  return *moves_;
}

std::optional<Player> Match::winner() {
  if (!moves().empty()) return std::nullopt;
  return terms_.convention == Convention::normal ? opponent(turn()) : turn();
}

std::optional<Move> Match::hint() const {
  return winning_move(*engine_, *position(), turn(), terms_.convention);
}

void Match::choose(std::size_t index) {
  if (is_computers_turn()) throw Error("it is the computer's turn");
  if (index >= moves().size()) {
    throw Error(fmt::format("there is no such move: {} has {}", name_of(turn()),
                            counted(moves().size(), "move")));
  }
  make(moves()[index]);
}

std::optional<Move> Match::reply() {
  std::optional<Move> move = computer_move(*engine_, *position(), turn(), terms_.convention);
  if (move) make(*move);
  return move;
}

bool Match::undo() {
  const bool ends_in_reply = !history_.empty() && history_.back().player == terms_.computer;
  const std::size_t count = ends_in_reply ? 2 : 1;
  if (history_.size() < count) return false;
  history_.erase(history_.end() - static_cast<std::ptrdiff_t>(count), history_.end());
  moves_.reset();
  return true;
}

void Match::make(Move move) {
  history_.push_back({turn(), std::move(move)});
  moves_.reset();
}

}  // namespace upstar
