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

  // ---- Words

  // Short enough for a sentence: a long text is cut.
  std::string show(Value g) const;
  std::string show(const Rational& x) const;
  std::string show(const Position& g) const;
  // "{0|1} = ½", or just "½" if that is how g is written.
  std::string show_with_value(const Position& g) const;
  // "↑ + * − ½". With no terms, "0".
  std::string show_sum(Values terms) const;
  std::string show_sum(const Positions& terms) const;

  // ---- Lists

  // Empty unless g is a board or a picture, and a small one.
  std::vector<Figure> small_figures(const Position& g) const;
  // "take 8 from heap 1 → nim(9, 14, 7)", for one of the player's moves in `from`. With no player,
  // it must be a move of both.
  Step::Item item_of(const Position& from, std::optional<Player> player, const Move& move) const;

  // These two cut a long list with a count, and make only the lines that are shown.
  static std::vector<Step::Item> items(std::size_t count,
                                       const std::function<Step::Item(std::size_t)>& item);
  static Step::Layout listing(std::string_view heading, std::size_t count,
                              const std::function<std::string(std::size_t)>& line);

  // ---- Steps

  void step(std::string_view rule, std::string_view text,
            std::optional<Step::Rewrite> rewrite = std::nullopt);
  void lay_out(std::string_view rule, Step::Layout layout,
               std::optional<Step::Rewrite> rewrite = std::nullopt);

  void list(std::string_view rule, std::string_view heading, std::size_t count,
            const std::function<std::string(std::size_t)>& line);
  // A line about each position, beside its picture.
  void list_positions(std::string_view rule, std::string_view heading, const Positions& positions,
                      const std::function<std::string(const Position&)>& line);
  void list_moves(std::string_view rule, std::string_view heading, const Position& from,
                  std::optional<Player> player, const Moves& moves);

  // Gives the value, and says what it is unless g is written that way.
  Value start_from_value(const Position& g);

  // Suggests g, which was just listed, or that built-in of it, as the next thing to explain.
  void point_to(const Position& g, std::string_view builtin = {});

  // Takes the steps of a copy that was written on further.
  void adopt(const Working& draft) { steps_ = draft.steps_; }

  // Takes the last step.
  Explanation conclude(std::string result, std::string_view text);
  Explanation conclude(Value result, std::string_view text);

  // ---- Methods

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
