#include "repl/play/play.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/analysis.hpp"
#include "games/pictures/terminal.hpp"
#include "repl/play/dialogue.hpp"
#include "repl/play/strategy.hpp"
#include "values/support/text.hpp"

namespace upstar::repl {
namespace {

constexpr std::size_t moves_listed_at_first = 30;
constexpr std::size_t most_move_characters = 74;

struct Terms {
  Player human = Player::left;
  bool human_starts = true;
  Convention convention = Convention::normal;
};

std::optional<Terms> agree_terms(const Dialogue& dialogue, bool has_sides) {
  Terms terms;
  if (has_sides) {
    const auto side = dialogue.choose("Which side do you play?", {"left", "right"});
    if (!side) return std::nullopt;
    terms.human = players.at(*side);
  }
  const auto start = dialogue.choose("Do you start?", {"yes", "no"});
  if (!start) return std::nullopt;
  terms.human_starts = *start == 0;
  const auto convention =
      dialogue.choose("Does the last move win (normal) or lose (misère)?", {"normal", "misere"});
  if (!convention) return std::nullopt;
  terms.convention = *convention == 0 ? Convention::normal : Convention::misere;
  return terms;
}

class Match {
 public:
  Match(const Call& call, const Dialogue& dialogue, Terms terms)
      : call_(call),
        engine_(call.engine()),
        dialogue_(dialogue),
        terms_(terms),
        position_(call[0].position()) {}

  // False if the game is left unfinished.
  bool play() {
    if (!terms_.human_starts) {
      show_position();
      if (!let_computer_move()) return true;
    }
    while (true) {
      show_position();
      const Moves moves = distinct_moves(engine_, *position_, terms_.human);
      if (moves.empty()) {
        announce_end("You have", terms_.convention == Convention::misere);
        return true;
      }
      list(moves, moves_listed_at_first);
      const Turn turn = let_human_move(moves);
      if (turn == Turn::quit) return false;
      if (turn == Turn::moved && !let_computer_move()) return true;
    }
  }

 private:
  enum class Turn : std::uint8_t { moved, undone, quit };

  Turn let_human_move(const Moves& moves) {
    const std::string numbers = moves.size() == 1 ? "1" : fmt::format("1-{}", moves.size());
    while (const auto answer =
               dialogue_.ask(fmt::format("Your move? [{}/hint/undo/quit]", numbers))) {
      if (const Move* move = move_named(*answer, moves)) {
        earlier_.push_back(std::exchange(position_, move->result));
        dialogue_.say("You: " + describe(*move));
        return Turn::moved;
      }
      if (abbreviates(*answer, "undo")) {
        if (undo()) return Turn::undone;
      } else if (abbreviates(*answer, "hint")) {
        hint(moves);
      } else if (abbreviates(*answer, "moves")) {
        list(moves, moves.size());
      } else {
        dialogue_.say(
            fmt::format("Type a move's number ({}), or hint, undo, moves or quit.", numbers));
      }
    }
    return Turn::quit;
  }

  // By its number, or by its action in any letter case.
  static const Move* move_named(std::string_view answer, const Moves& moves) {
    if (const std::optional<Integer> number = Integer::parse(answer)) {
      const std::optional<std::size_t> index = (*number - 1).as_size(moves.size() - 1);
      return index ? &moves[*index] : nullptr;
    }
    const auto is_named = [&](const Move& move) { return lower_case(move.action) == answer; };
    // Vertices `a` and `A` differ, and only a number can choose between their moves.
    if (std::ranges::count_if(moves, is_named) != 1) return nullptr;
    return &*std::ranges::find_if(moves, is_named);
  }

  // False if the computer cannot move, which ends the game.
  bool let_computer_move() {
    const std::optional<Move> move =
        computer_move(engine_, *position_, opponent(terms_.human), terms_.convention);
    if (!move) {
      announce_end("The computer has", terms_.convention == Convention::normal);
      return false;
    }
    dialogue_.say("Computer: " + describe(*move));
    position_ = move->result;
    return true;
  }

  // Takes back the user's last move, and the reply to it.
  bool undo() {
    if (earlier_.empty()) {
      dialogue_.say("You have made no move to undo.");
      return false;
    }
    position_ = std::move(earlier_.back());
    earlier_.pop_back();
    return true;
  }

  void hint(const Moves& moves) const {
    const std::optional<Move> win =
        winning_move(engine_, *position_, terms_.human, terms_.convention);
    if (!win) {
      dialogue_.say("No move wins from here against perfect play.");
      return;
    }
    const auto form_of = [&](const Move& move) {
      return move.result->form(engine_, Notation::ascii);
    };
    const auto listed = std::ranges::find(moves, form_of(*win), form_of);
    dialogue_.say(
        listed == moves.end()
            ? "This wins: " + describe(*win)
            : fmt::format("Move {} wins: {}", listed - moves.begin() + 1, describe(*listed)));
  }

  void show_position() const {
    call_.print('\n' + draw_in_terminal(engine_, *position_, call_.notation(), call_.has_colour()));
  }

  void list(const Moves& moves, std::size_t most) const {
    std::string text;
    for (std::size_t i = 0; i < std::min(moves.size(), most); ++i) {
      call_.guard().poll();
      text += fmt::format("\n{:>4}  {}", i + 1, describe(moves[i]));
    }
    if (moves.size() > most) {
      text += fmt::format("\n      and {} more: `moves` lists them all", moves.size() - most);
    }
    dialogue_.say(text);
  }

  // Where the move leads is left to the picture if it would not fit on the line.
  std::string describe(const Move& move) const {
    const std::string whole = to_text(engine_, move, call_.notation());
    return character_count(whole) <= most_move_characters ? whole : move.action;
  }

  void announce_end(std::string_view who_has, bool human_wins) const {
    dialogue_.say(
        fmt::format("{} no move. {}", who_has, human_wins ? "You win!" : "The computer wins."));
  }

  const Call& call_;
  Engine& engine_;
  const Dialogue& dialogue_;
  Terms terms_;
  PositionPtr position_;
  Positions earlier_;  // from which the user has moved
};

}  // namespace

Object play(Call& call, LineReader& reader) {
  const Dialogue dialogue(call, reader);
  const bool has_sides = !call[0].position()->is_impartial(call.engine());
  const std::optional<Terms> terms = agree_terms(dialogue, has_sides);
  if (!terms || !Match(call, dialogue, *terms).play()) {
    dialogue.say("The game is left unfinished.");
  }
  return {};
}

}  // namespace upstar::repl
