#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <upstar/values.hpp>
#include <vector>

namespace upstar {
class Engine;
class Position;
}  // namespace upstar

// Positions of the main rulesets, for other programs. Failures are thrown as in
// <upstar/values.hpp>.
namespace upstar::games {

using values::Notation;
using values::Outcome;
using values::Player;
using values::Value;

struct Move;

// A game as it was written. It costs nothing until it is asked something, and is cheap to copy.
class Position {
 public:
  Position operator+(const Position& other) const;
  Position operator-() const;

  Value value() const;
  // Often much sooner than value().outcome().
  Outcome outcome() const;
  Outcome misere_outcome() const;

  // Moves that lead to the same form appear once.
  std::vector<Move> moves(Player player) const;
  std::vector<Move> winning_moves(Player player) const;

  // Text in the Upstar language that rebuilds this position.
  std::string form(Notation notation = Notation::book) const;

 private:
  friend struct Access;
  Position(std::shared_ptr<Engine> engine, std::shared_ptr<const upstar::Position> position);

  std::shared_ptr<Engine> engine_;
  std::shared_ptr<const upstar::Position> position_;
};

struct Move {
  std::string action;  // "take 8 from heap 1"
  Position result;
};

// Makes positions as well as values. Pictures, codes and boards are written as in the language.
// The rule for threads is that of values::Context, and covers destroying a Position too.
class Context : public values::Context {
 public:
  Context();

  // The canonical form itself, to add to other positions.
  Position position(const Value& g) const;

  Position hackenbush(std::string_view picture) const;
  Position nim(const std::vector<std::uint64_t>& heaps) const;
  Position octal(std::string_view code, const std::vector<std::uint64_t>& heaps) const;
  Position domineering(std::size_t rows, std::size_t columns) const;
  Position domineering(std::string_view board) const;
  Position toads_and_frogs(std::string_view strip) const;
  Position clobber(std::string_view board) const;
  Position amazons(std::string_view board) const;

 private:
  explicit Context(std::shared_ptr<Engine> engine);

  std::shared_ptr<Engine> engine_;
};

}  // namespace upstar::games
