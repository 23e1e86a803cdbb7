#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "games/position.hpp"

namespace upstar::positions {

// How tightly a text holds together, loosest first.
enum class Binding : std::uint8_t { sum, ordinal_sum, product, sign, primary };

// Gathers the text of a form until it is whole or has passed `most` characters.
class FormText {
 public:
  FormText(Engine& engine, Notation notation, std::size_t most)
      : engine_(engine), notation_(notation), most_(most) {}

  Engine& engine() const { return engine_; }
  bool is_full() const { return characters_ > most_; }
  std::string take() { return std::move(text_); }

  void put(std::string_view piece);
  // These two add parentheses if the text would hold together less tightly than `needed`.
  void put(const Position& g, Binding needed = Binding::sum);
  void put(Value g, Binding needed = Binding::sum);

 private:
  Engine& engine_;
  Notation notation_;
  std::size_t most_;
  std::string text_;
  std::size_t characters_ = 0;
};

// How the user wrote a position.
enum class Writing : std::uint8_t { value, braces, other };

// A position that the language's own syntax makes from others, its members. These can be nested
// very deeply, and can share members so that their text is exponentially long.
class Composite : public Position {
 public:
  explicit Composite(Positions members) : members_(std::move(members)) {}
  ~Composite() override;

  std::string form(Engine& engine, Notation notation) const final;

  virtual Binding binding() const = 0;
  virtual void write(FormText& text, Binding needed) const = 0;
  virtual Writing writing() const { return Writing::other; }

 protected:
  const Positions& members() const { return members_; }

  // `tag` followed by a short stand-in for each member's identity.
  std::string identity_from_members(Engine& engine, std::string tag) const;

 private:
  mutable Positions members_;  // changed only to take a dying nest apart
};

Writing writing_of(const Position& g);

// A sign and the figures that it applies to, in brackets if there are several.
std::vector<Figure> figures_after(std::string sign, std::vector<Figure> figures);

// The terms of a sum, however it was bracketed. For any other position, that position.
Positions terms_of(Engine& engine, const Position& g);

// The position's parts, or the position itself if it has none.
Positions parts_or_whole(Engine& engine, const Position& g);

// What to do, where options have no meaning beyond their place in a list.
std::string choice_of(std::size_t index, std::size_t count);

}  // namespace upstar::positions
