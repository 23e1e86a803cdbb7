#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/compose.hpp"
#include "games/explain/step.hpp"

namespace upstar {

// The board that an explanation is written on. Write in the book's symbols: they are respelt when
// the notation is ASCII.
class Working {
 public:
  // No list shows more items than this.
  static constexpr std::size_t most_listed = 12;

  Working(Engine& engine, Notation notation) : engine_(engine), notation_(notation) {}

  Engine& engine() const { return engine_; }
  Store& store() const { return engine_.store(); }
  Notation notation() const { return notation_; }

  // Short enough for a sentence: a long text is cut.
  std::string show(Value g) const;
  std::string show(const Rational& x) const;
  std::string show(const Position& g) const;
  // "{0|1} = ½", or just "½" if that is how g is written.
  std::string show_with_value(const Position& g) const;

  void step(std::string_view rule, std::string_view text,
            std::optional<Step::Rewrite> rewrite = std::nullopt);

  // A heading and indented lines, cut with a count. `line` is called only for the lines shown.
  void list(std::string_view rule, std::string_view heading, std::size_t count,
            const std::function<std::string(std::size_t)>& line);

  // Such a list of moves, each with where it leads.
  void list_moves(std::string_view rule, std::string_view heading, const Moves& moves);

  // The text of such a list.
  static std::string listing(std::string_view heading, std::size_t count,
                             const std::function<std::string(std::size_t)>& line);

  // Suggests g, which was just listed, as the next thing to explain.
  void point_to(const Position& g);

  // The steps to the value of any position, short of the conclusion.
  void by_position(const Position& g);

  // General methods, for a ruleset to call where it has no better one.
  // Each move with its value, and then the simplification of the form that they make.
  void by_moves(const Position& g);
  // Each term's value, and then how they add.
  void by_terms(const Positions& terms);
  // Which terms cancel, and what they leave.
  void by_cancelling(const CancelledPairs& pairs);
  // How these values add: numbers, the binary table for nimbers, ups, translation, the definition.
  void by_adding(Values terms);

  const std::vector<Step>& steps() const { return steps_; }

 private:
  Engine& engine_;
  Notation notation_;
  std::vector<Step> steps_;
};

}  // namespace upstar
