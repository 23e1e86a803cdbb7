#include "lang/play/match.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "games/infinite.hpp"
#include "lang/play/move_words.hpp"
#include "values/support/errors.hpp"
#include "values/support/hash.hpp"
#include "values/support/text.hpp"

namespace upstar {
namespace {

bool are_alike(Engine& engine, const Moves& lefts, const Moves& rights) {
  const auto told = [&](const Moves& moves) {
    std::vector<std::pair<std::string_view, Identity>> all;
    for (const Move& move : moves) {
      engine.guard().poll();
      all.emplace_back(move.action, move.result->identity(engine));
    }
    std::ranges::sort(all);
    return all;
  };
  return told(lefts) == told(rights);
}

}  // namespace

bool has_sides(Engine& engine, const Position& g) {
  constexpr std::size_t most_moves_compared = 2000;
  infinite::require_playable(engine, g);
  if (!g.is_impartial(engine)) return true;
  Positions reached{g.shared_from_this()};
  std::unordered_set<Identity, Hash> seen;
  for (std::size_t next = 0, count = 0; next < reached.size() && count < most_moves_compared;) {
    const PositionPtr here = reached[next++];
    Moves lefts;
    try {
      lefts = here->moves(engine, Player::left);
    } catch (const TooCostly&) {
      break;
    }
    if (!are_alike(engine, lefts, here->moves(engine, Player::right))) return true;
    count += lefts.size();
    for (const Move& move : lefts) {
      if (seen.insert(move.result->identity(engine)).second) reached.push_back(move.result);
    }
  }
  return false;
}

std::size_t repetitions_in(Engine& engine, const Positions& line) {
  if (!is_loopy(*line.back())) return 0;
  const std::string key = repetition_key(engine, *line.back());
  std::size_t count = 0;
  for (std::size_t made = (line.size() - 1) % 2; made + 1 < line.size(); made += 2) {
    count += repetition_key(engine, *line[made]) == key ? 1 : 0;
  }
  return count;
}

const Moves& Match::moves() {
  if (!moves_) moves_ = position()->moves(*engine_, turn());
  return *moves_;
}

std::vector<std::size_t> Match::moves_named(std::string_view words) {
  return moves_meant(*engine_, moves(), words);
}

std::optional<Player> Match::winner() {
  if (!moves().empty()) return std::nullopt;
  return terms_.convention == Convention::normal ? opponent(turn()) : turn();
}

std::optional<Move> Match::hint() const {
  return winning_move(*engine_, *position(), turn(), terms_.convention);
}

std::optional<Move> Match::drawing_move() const {
  Moves moves = drawing_moves(*engine_, *position(), turn(), terms_.convention);
  return moves.empty() ? std::nullopt : std::optional(std::move(moves.front()));
}

std::size_t Match::repetitions() const {
  Positions line = {start_};
  for (const Turn& made : history_) line.push_back(made.move.result);
  return repetitions_in(*engine_, line);
}

bool Match::accepts_draw(Player player) const {
  if (!is_loopy(*position())) return false;
  const loopy::Result result =
      loopy_outcome(*engine_, *position(), terms_.convention).moving_first[turn()];
  return result != (player == turn() ? loopy::Result::win : loopy::Result::loss);
}

void Match::choose(std::size_t index) {
  if (is_computers_turn()) throw Error("it is the computer's turn");
  if (index >= moves().size()) {
    throw Error(fmt::format("there is no such move: {} has {}", name_of(turn()),
                            counted(moves().size(), "move")));
  }
  make(moves()[index]);
}

void Match::choose_named(std::string_view words) {
  constexpr std::size_t most_listed = 8;
  const std::vector<std::size_t> meant = moves_named(words);
  if (meant.size() == 1) return choose(meant.front());
  if (meant.empty()) {
    const Moves theirs = position()->moves(*engine_, opponent(turn()));
    const std::vector<std::size_t> other = moves_meant(*engine_, theirs, words);
    if (other.size() != 1) throw Error(fmt::format("{} has no such move", name_of(turn())));
    throw Error(fmt::format("that is a move for {}, not for {}: {}", name_of(opponent(turn())),
                            name_of(turn()), theirs[other.front()].action));
  }
  std::string message = fmt::format("that could be any of {} moves:", meant.size());
  for (std::size_t place = 0; place < std::min(meant.size(), most_listed); ++place) {
    message += "\n  " + moves()[meant[place]].action;
  }
  if (meant.size() > most_listed) {
    message += fmt::format("\n  and {} more", meant.size() - most_listed);
  }
  throw Error(message);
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
