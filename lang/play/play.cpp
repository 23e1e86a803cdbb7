#include "lang/play/play.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/analysis.hpp"
#include "games/infinite.hpp"
#include "lang/play/dialogue.hpp"
#include "lang/play/match.hpp"
#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/picture.hpp"
#include "values/support/text.hpp"

namespace upstar {
namespace {

constexpr std::size_t moves_listed_at_first = 30;
constexpr std::size_t most_move_characters = 74;

std::optional<Terms> agree_terms(const Dialogue& dialogue, bool asks_side) {
  Player human = Player::left;
  if (asks_side) {
    const auto side = dialogue.choose("Which side do you play?", {"left", "right"});
    if (!side) return std::nullopt;
    human = players.at(*side);
  }
  const auto start = dialogue.choose("Do you start?", {"yes", "no"});
  if (!start) return std::nullopt;
  const auto convention =
      dialogue.choose("Does the last move win (normal) or lose (misère)?", {"normal", "misere"});
  if (!convention) return std::nullopt;
  return Terms{.first = *start == 0 ? human : opponent(human),
               .convention = *convention == 0 ? Convention::normal : Convention::misere,
               .computer = opponent(human)};
}

// Leads one person through a match against the computer.
class Umpire {
 public:
  Umpire(const Call& call, const Dialogue& dialogue, Terms terms)
      : call_(call),
        engine_(call.engine()),
        dialogue_(dialogue),
        match_(engine_, call[0].position(), terms) {}

  // False if the game is left unfinished.
  bool play() {
    if (match_.is_computers_turn()) show_position();
    while (!match_.is_computers_turn() || let_computer_move()) {
      show_position();
      if (match_.winner()) break;
      if (match_.repetitions() > 0) tell_of_repetition();
      const Moves listed = distinct_moves(engine_, *match_.position(), match_.turn());
      list(listed, moves_listed_at_first);
      if (!let_human_act(listed)) return is_drawn_;
    }
    dialogue_.say(fmt::format(
        "{} no move. {}", match_.is_computers_turn() ? "The computer has" : "You have",
        match_.winner() == match_.terms().computer ? "The computer wins." : "You win!"));
    return true;
  }

 private:
  // Until a move is made or undone. False if the user quits, or a draw is agreed.
  bool let_human_act(const Moves& listed) {
    const std::string numbers = listed.size() == 1 ? "1" : fmt::format("1-{}", listed.size());
    const bool may_draw = is_loopy(*match_.position());
    while (const auto answer = dialogue_.ask(
               fmt::format("Your move? [{}/hint/undo/{}quit]", numbers, may_draw ? "draw/" : ""))) {
      const std::string command = lower_case(*answer);
      if (abbreviates(command, "undo")) {
        if (match_.undo()) return true;
        dialogue_.say("You have made no move to undo.");
      } else if (abbreviates(command, "hint")) {
        hint(listed);
      } else if (may_draw && abbreviates(command, "draw")) {
        is_drawn_ = match_.accepts_draw(opponent(match_.turn()));
        dialogue_.say(is_drawn_ ? "The computer agrees. The game is drawn."
                                : "The computer expects to win, and plays on.");
        if (is_drawn_) return false;
      } else if (abbreviates(command, "moves")) {
        list(listed, listed.size());
      } else if (try_move(*answer, listed)) {
        dialogue_.say("You: " + describe(match_.history().back().move));
        return true;
      } else {
        dialogue_.say(
            fmt::format("Type a move's number ({}) or its words, or hint, undo, {}moves or quit.",
                        numbers, may_draw ? "draw, " : ""));
      }
    }
    return false;
  }

  // By its number in the list, or any legal move by its words.
  bool try_move(std::string_view answer, const Moves& listed) {
    if (const std::optional<Integer> number = Integer::parse(answer)) {
      const std::optional<std::size_t> index = (*number - 1).as_size(listed.size() - 1);
      if (index) match_.choose(index_of(listed[*index]));
      return index.has_value();
    }
    if (answer.empty()) return false;
    try {
      match_.choose_named(answer);
      return true;
    } catch (const Error& refusal) {
      dialogue_.say(fmt::format("Sorry, {}", refusal.what()));
      return false;
    }
  }

  std::string form_of(const Move& move) const {
    return move.result->form(engine_, Notation::ascii);
  }

  // Among the legal moves. Two of them may share an action.
  std::size_t index_of(const Move& move) {
    const Moves& legal = match_.moves();
    const bool is_shared = std::ranges::count(legal, move.action, &Move::action) > 1;
    const auto is_it = [&](const Move& other) {
      return other.action == move.action && (!is_shared || form_of(other) == form_of(move));
    };
    return std::ranges::find_if(legal, is_it) - legal.begin();
  }

  // False if the computer cannot move.
  bool let_computer_move() {
    const std::optional<Move> move = match_.reply();
    if (move) dialogue_.say("Computer: " + describe(*move));
    return move.has_value();
  }

  void hint(const Moves& listed) const {
    const std::optional<Move> win = match_.hint();
    const std::optional<Move> best = win ? win : match_.drawing_move();
    if (!best) {
      dialogue_.say("No move wins from here against perfect play.");
      return;
    }
    const std::string_view start = win ? "" : "No move wins. ";
    const std::string_view verb = win ? "wins" : "draws";
    const auto found =
        std::ranges::find(listed, form_of(*best), [&](const Move& move) { return form_of(move); });
    dialogue_.say(found == listed.end()
                      ? fmt::format("{}This {}: {}", start, verb, describe(*best))
                      : fmt::format("{}Move {} {}: {}", start, found - listed.begin() + 1, verb,
                                    describe(*found)));
  }

  void tell_of_repetition() const {
    const std::size_t count = match_.repetitions();
    dialogue_.say(fmt::format(
        "This position repeats: you have faced it {} before. Play that never ends is a draw; type "
        "draw to offer one.",
        count == 1 ? "once" : counted(count, "time")));
  }

  void show_position() const {
    Picture picture = picture_of_positions(engine_, {match_.position()});
    picture.in_characters = [draw = picture.in_characters](Notation notation, bool has_colour) {
      return '\n' + draw(notation, has_colour);
    };
    call_.interpreter().draw(std::move(picture));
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

  const Call& call_;
  Engine& engine_;
  const Dialogue& dialogue_;
  Match match_;
  bool is_drawn_ = false;
};

}  // namespace

Object play(Call& call) {
  const PositionPtr g = call[0].position();
  infinite::require_playable(call.engine(), *g);
  Interpreter& interpreter = call.interpreter();
  if (interpreter.host().input() == Host::Input::none) {
    constexpr std::size_t longest_form = 200;
    Event event = interpreter.event(Event::Kind::game,
                                    brief_form(call.engine(), *g, call.notation(), longest_form));
    event.object = g;
    interpreter.emit(event);
    return {};
  }
  const Dialogue dialogue(call);
  const std::optional<Terms> terms = agree_terms(dialogue, has_sides(call.engine(), *g));
  if (!terms || !Umpire(call, dialogue, *terms).play()) {
    dialogue.say("The game is left unfinished.");
  }
  return {};
}

}  // namespace upstar
