#pragma once

#include <optional>
#include <string>

#include "games/position.hpp"

// Whether two positions are the same to a player, which is less than having the same form and more
// than having the same value.
namespace upstar {

// Whether g is a ruleset's position, or a sum, negative, multiple or ordinal sum that has one.
bool has_ruleset(Engine& engine, const Position& g);

// The order of heaps and of components does not matter, nor do empty heaps, nor which way a board
// was asked for. A term that is a value or in braces counts by its value. Positions that are the
// same have the same value.
bool are_same_position(Engine& engine, const Position& g, const Position& h);

// Takes the components of a position.
class ComponentSink {
 public:
  // All the components of g.
  virtual void add_all_of(const Position& g) = 0;
  // One component. Only the same one has that name, in any ruleset. If it merely stands for a
  // value, as a finished game stands for 0, that value may be written in its place.
  virtual void add_named(const std::string& name, std::optional<Value> stands_for) = 0;
  virtual void add_nim_heap(const Integer& size) = 0;

 protected:
  ~ComponentSink() = default;
};

// For a ruleset that has several forms for one position. Any other is known by its form.
class HasComponents {
 public:
  virtual void list_components(Engine& engine, ComponentSink& sink) const = 0;

 protected:
  ~HasComponents() = default;
};

}  // namespace upstar
