#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "games/engine.hpp"
#include "games/identity.hpp"
#include "values/notation.hpp"

namespace upstar {

class Position;
class Presentation;
class Shortcuts;

using PositionPtr = std::shared_ptr<const Position>;
using Positions = std::vector<PositionPtr>;

struct Move {
  std::string action;  // what to do, in the game's own terms: "take 8 from heap 1"
  PositionPtr result;
};
using Moves = std::vector<Move>;

// The theory that a position needs. In a short game play ends, and reaches finitely many positions.
enum class Theory : std::uint8_t { short_game, loopy, infinite, loopy_and_infinite };

// What a position needs if it has members that need these.
constexpr Theory combined(Theory a, Theory b) {
  if (a == Theory::short_game || a == b) return b;
  return b == Theory::short_game ? a : Theory::loopy_and_infinite;
}

// Which function of games/compose.hpp made a position, if any. That file also takes them apart.
// A loopy form is a loopy value, or braces with `pass` or labels, from games/loopy.hpp.
enum class Shape : std::uint8_t {
  value,
  braces,
  sum,
  negative,
  multiple,
  ordinal_sum,
  other,
  loopy_form
};

// A game as it was written. It is immutable, costs nothing until it is asked something, and belongs
// to one engine. A ruleset must supply moves() and form(); all else follows from those.
class Position : public std::enable_shared_from_this<Position> {
 public:
  explicit Position(Theory theory = Theory::short_game) : theory_(theory) {}
  Position(const Position&) = delete;
  Position& operator=(const Position&) = delete;
  virtual ~Position() = default;

  // Every legal move; two may lead to the same form. Throws TooCostly if there are more than
  // limits::listed_options. Actions may use the book's symbols: see in_notation().
  virtual Moves moves(Engine& engine, Player player) const = 0;

  // Where the moves lead. Override it to spare searches the cost of the descriptions.
  virtual Positions options(Engine& engine, Player player) const;

  // Independent parts whose sum has this very game tree (so in misère play too), each with no
  // parts of its own. Empty if the position does not split. It computes no value.
  virtual Positions parts(Engine& engine) const;

  // Text in the language that rebuilds this position.
  virtual std::string form(Engine& engine, Notation notation) const = 0;

  // The optional interfaces: games/shortcuts.hpp and games/presentation.hpp.
  virtual const Shortcuts* shortcuts() const { return nullptr; }
  virtual const Presentation* presentation() const { return nullptr; }

  Identity identity(Engine& engine) const;
  Shape shape() const { return shape_; }
  Theory theory() const { return theory_; }
  bool is_short() const { return theory_ == Theory::short_game; }

  // Throws Error, which names the position and its theory, unless it is short.
  void require_short(Engine& engine) const {
    if (!is_short()) reject_theory(engine);
  }

  // The rest are answers about a short game, each worked out once.

  // The canonical form. A loopy game has one too, if no loop is left in its value.
  Value value(Engine& engine) const {
    if (!value_) value_ = compute_value(engine);
    return *value_;
  }
  std::optional<Value> known_value() const { return value_; }

  // For a report on an answer that may not have needed the value: finds it, unless that is too
  // costly. A search that was given up is not tried again. False if the game is not short.
  bool is_value_within_reach(Engine& engine) const;

  // Whether both players can move to the same game trees, here and ever after.
  bool is_impartial(Engine& engine) const;

 protected:
  Position(Theory theory, Shape shape) : theory_(theory), shape_(shape) {}

  // Bytes that only positions of this form give: by default, the form. A key of another kind
  // starts with a character that no form starts with. An empty key matches no other position.
  virtual std::string identity_key(Engine& engine) const { return form(engine, Notation::ascii); }

 private:
  friend class Identities;

  Value compute_value(Engine& engine) const;
  [[noreturn]] void reject_theory(Engine& engine) const;

  mutable std::shared_ptr<const Identity> identity_;
  mutable std::optional<Value> value_;
  mutable std::optional<bool> is_impartial_;
  mutable bool is_given_up_ = false;
  Theory theory_;
  Shape shape_ = Shape::other;
};

// The position's parts, or the position itself if it has none.
Positions parts_or_whole(Engine& engine, const Position& g);

// Whether it is short and impartial. False also if that would take long to find out, as it can
// where the rules do not say.
bool is_plainly_impartial(Engine& engine, const Position& g);

// Throws TooCostly unless that many moves can be listed.
void require_listable(const Integer& move_count);

}  // namespace upstar
