#pragma once

#include <cstddef>
#include <optional>

#include "games/pictures/game_tree.hpp"
#include "games/pictures/order_diagram.hpp"
#include "lang/runtime/call.hpp"
#include "lang/runtime/picture.hpp"

// What can be drawn, and how.
namespace upstar {

// What `game_tree(g)` gives.
class GameTreeEntity final : public Entity {
 public:
  GameTreeEntity(Engine& engine, const PositionPtr& g, std::optional<std::size_t> depth)
      : root_(g), depth_(depth), tree_(engine, g, depth) {}

  const pictures::GameTree& tree() const { return tree_; }

  std::string_view noun() const override { return "a game tree"; }
  bool has_latex() const override { return true; }
  void write(Printer& out, const Object& self) const override;

 private:
  PositionPtr root_;
  std::optional<std::size_t> depth_;
  pictures::GameTree tree_;
};

// What `order_diagram(xs)` gives.
class OrderDiagramEntity final : public Entity {
 public:
  OrderDiagramEntity(Store& store, Values values) : diagram_(store, values) {}

  const pictures::OrderDiagram& diagram() const { return diagram_; }

  std::string_view noun() const override { return "an order diagram"; }
  bool has_latex() const override { return true; }
  void write(Printer& out, const Object& self) const override;

 private:
  pictures::OrderDiagram diagram_;
};

// What a picture may be asked to show as well.
struct Extras {
  bool numbers = false;
  bool values = false;
  bool cuts = false;
  bool boards = false;
  bool options = false;

  // False if the word is none of these.
  bool add(std::string_view word);
};

inline constexpr std::string_view extras_in_words =
    R"("numbers", "values", "cuts", "boards" or "options")";

// Of the first argument. Throws Error if an extra means nothing for it.
Picture picture_of_argument(Call& call, Extras extras);

}  // namespace upstar
