#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "lang/play/strategy.hpp"

namespace upstar {

struct Terms {
  Player first = Player::left;
  Convention convention = Convention::normal;
  std::optional<Player> computer{};  // nothing if two people play
};

// Whether it matters who is Left: somewhere in the game the players' moves differ, even if only as
// mirror images. Of a long impartial game it looks at the first few hundred positions.
bool has_sides(Engine& engine, const Position& g);

// How often the last of these positions, each a move after the one before, came earlier with the
// same player to move.
std::size_t repetitions_in(Engine& engine, const Positions& line);

// A game being played, one step at a time, so that nobody waits for input. Whatever lists or finds
// moves computes: a host calls it inside Calculator::perform(). A step that throws changes nothing.
class Match {
 public:
  struct Turn {
    Player player;
    Move move;
  };

  Match(Engine& engine, PositionPtr start, Terms terms)
      : engine_(&engine), start_(std::move(start)), terms_(terms) {}

  const Terms& terms() const { return terms_; }
  const std::vector<Turn>& history() const { return history_; }
  const PositionPtr& position() const {
    return history_.empty() ? start_ : history_.back().move.result;
  }
  Player turn() const { return history_.empty() ? terms_.first : opponent(history_.back().player); }
  bool is_computers_turn() const { return turn() == terms_.computer; }

  // Every legal move of the player whose turn it is. Throws TooCostly if they are too many.
  const Moves& moves();
  // The places in moves() of those that the words may mean, such as "cut edge 3": see
  // moves_meant().
  std::vector<std::size_t> moves_named(std::string_view words);
  // Nothing while that player can move.
  std::optional<Player> winner();
  // A move by which that player wins, if there is one.
  std::optional<Move> hint() const;
  // One after which best play never ends, if there is one.
  std::optional<Move> drawing_move() const;
  // How often the position has come up before, with the same player to move.
  std::size_t repetitions() const;
  // Whether a player would agree to a draw, as play can repeat and that player cannot force a win.
  bool accepts_draw(Player player) const;

  // Makes moves()[index]. Throws Error if there is none, or if it is the computer's turn.
  void choose(std::size_t index);
  // Makes the one move that the words mean. Otherwise throws Error, which says why not.
  void choose_named(std::string_view words);
  // Lets the computer move for the player whose turn it is. Nothing if there is no move.
  std::optional<Move> reply();
  // Takes back a person's last move, and the computer's reply. False if no person has moved.
  bool undo();

 private:
  void make(Move move);

  Engine* engine_;
  PositionPtr start_;
  Terms terms_;
  std::vector<Turn> history_;
  std::optional<Moves> moves_;  // once they have been asked for
};

}  // namespace upstar
