#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "games/engine.hpp"
#include "games/figure.hpp"
#include "values/notation.hpp"

namespace upstar {

class Position;
class Working;

using PositionPtr = std::shared_ptr<const Position>;
using Positions = std::vector<PositionPtr>;

struct Move {
  std::string action;  // what to do, in the game's own terms: "take 8 from heap 1"
  PositionPtr result;
};
using Moves = std::vector<Move>;

// A game as it was written. It is immutable, costs nothing until it is asked something, and belongs
// to one engine. A ruleset must supply moves() and form(); the rest are its chances to use theory.
class Position : public std::enable_shared_from_this<Position> {
 public:
  Position() = default;
  Position(const Position&) = delete;
  Position& operator=(const Position&) = delete;
  virtual ~Position() = default;

  // The canonical form, worked out once.
  Value value(Engine& engine) const {
    if (!value_) {
      engine.guard().poll();
      value_ = compute_value(engine);
    }
    return *value_;
  }
  std::optional<Value> known_value() const { return value_; }

  // For a report on an answer that may not have needed the value: finds it, unless that is too
  // costly. A search that was given up is not tried again.
  bool is_value_within_reach(Engine& engine) const;

  // Every legal move; two may lead to the same form. Throws TooCostly if there are more than
  // limits::listed_options. Actions may use the book's symbols: see in_notation().
  virtual Moves moves(Engine& engine, Player player) const = 0;

  // Text in the language that rebuilds this position.
  virtual std::string form(Engine& engine, Notation notation) const = 0;

  // A key for tables: live positions with equal keys have the same game tree. By default, the form.
  virtual std::string identity(Engine& engine) const { return form(engine, Notation::ascii); }

  // Where the moves lead. Override it where the descriptions are costly.
  virtual Positions options(Engine& engine, Player player) const;

  PerPlayer<std::vector<Value>> option_values(Engine& engine) const;

  // Whether both players have the same moves, here and ever after. By default, a search.
  virtual bool is_impartial(Engine& engine) const;

  // Independent parts whose sum has this very game tree (so in misère play too), each with no
  // parts of its own. Empty if the position does not split.
  virtual Positions parts(Engine& engine) const;

  // Whether finding the value is a search that wins_moving_first() can often avoid.
  virtual bool has_outcome_search() const { return false; }
  bool awaits_search() const { return has_outcome_search() && !value_; }

  // Roughly how long play can last. In a sum, the largest term is searched and the rest valued.
  virtual std::size_t search_size() const { return 0; }

  // Whether the player, starting, wins this + rest.
  virtual bool wins_moving_first(Engine& engine, Player player, Value rest) const;

  // The moves in this position by which the player wins this + rest. By default, tries each move.
  virtual Moves winning_moves(Engine& engine, Player player, Value rest) const;

  // The size of the single Nim heap that has this game tree, if that is known without a search.
  virtual std::optional<Integer> as_nim_heap(Engine& engine) const;

  // Writes the steps to the value, short of the conclusion. By default: parts, or else each move.
  virtual void explain(Working& working) const;

  // Drawn side by side. By default, the form as text.
  virtual std::vector<Figure> figures(Engine& engine, Notation notation) const;

 protected:
  // By default, from the values of the options.
  virtual Value compute_value(Engine& engine) const;

 private:
  mutable std::optional<Value> value_;
  mutable bool is_given_up_ = false;
};

// Throws TooCostly unless that many moves can be listed.
void require_listable(const Integer& move_count);

}  // namespace upstar
