#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "games/compose.hpp"
#include "games/shortcuts.hpp"

namespace upstar::positions {

// How tightly a text holds together, loosest first.
enum class Binding : std::uint8_t { sum, ordinal_sum, product, sign, primary };

// Gathers the text of a form until it is whole or has passed `most` characters.
class FormText {
 public:
  FormText(Engine& engine, Notation notation, std::size_t most)
      : engine_(engine), notation_(notation), most_(most) {}

  Engine& engine() const { return engine_; }
  Notation notation() const { return notation_; }
  std::size_t most() const { return most_; }
  bool is_full() const { return characters_ > most_; }
  std::string take() { return std::move(text_); }

  void put(std::string_view piece);
  // These three add parentheses if the text would hold together less tightly than `needed`.
  void put(const Position& g, Binding needed = Binding::sum);
  void put(Value g, Binding needed = Binding::sum);
  void put_value(const std::string& text, Binding needed);

 private:
  Engine& engine_;
  Notation notation_;
  std::size_t most_;
  std::string text_;
  std::size_t characters_ = 0;
};

// A position that is made from others, its members: by the language's own syntax, or with
// Shape::other by a built-in. These can be nested very deeply, and can share members so that their
// text is exponentially long.
class Composite : public Position, protected Shortcuts {
 public:
  Composite(Shape shape, Positions members);
  ~Composite() override;

  const Positions& members() const { return members_; }

  // Whether it is cheap to go through all its terms, however they are nested and shared.
  bool is_small_sum() const { return sum_size_ <= largest_small_sum; }

  std::string form(Engine& engine, Notation notation) const final;
  const Shortcuts* shortcuts() const final { return this; }

  virtual Binding binding() const = 0;
  virtual void write(FormText& text, Binding needed) const = 0;

 protected:
  std::string identity_key(Engine& engine) const final;

  // Whatever tells this from others of its shape that have the same members.
  virtual std::string detail() const { return {}; }

  // Play in the other members can come to an end, so each member's tree is part of the whole's.
  std::optional<bool> impartiality(Engine& engine) const override;

 private:
  static constexpr std::size_t largest_small_sum = 100;

  mutable Positions members_;  // changed only to take a dying nest apart
  std::size_t sum_size_ = 1;   // its terms and the signs between them, counted up to just past that
};

// For a position whose shape is known to be made by this class.
template <class Kind>
const Kind& as(const Position& g) {
  return static_cast<const Kind&>(g);  // NOLINT(cppcoreguidelines-pro-type-static-cast-downcast)
}

// What to do, where options have no meaning beyond their place in a list.
std::string choice_of(std::size_t index, std::size_t count);

}  // namespace upstar::positions
