#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "lang/runtime/object.hpp"

// Objects as text. A game prints as its value, and a string is quoted only inside something.
namespace upstar {

// All of it, however long.
std::string full_text(Engine& engine, const Object& object, Notation notation);

// What the user is shown: a game or a list of more than `most` characters becomes a summary that
// says how to get it all.
std::string shown_text(Engine& engine, const Object& object, Notation notation, std::size_t most);

// For messages: strings are quoted, and the text is cut after `most` characters. A position whose
// value is out of reach appears as its form.
std::string brief_text(Engine& engine, const Object& object, Notation notation, std::size_t most);

// The same, but with "…" for each value that has not been computed yet.
std::string preview(Engine& engine, const Object& object, Notation notation, std::size_t most);

// Text in the language that rebuilds the object, with each game as it was written.
std::string form_text(Engine& engine, const Object& object, Notation notation);

// For a description or a summary.
inline constexpr std::size_t sample_characters = 60;
inline constexpr std::string_view too_long_advice = "too long to print; str(x) gives all of it";

// What a type writes itself on. A long text should stop once it is full, to bound the cost.
class Printer {
 public:
  // As in the functions above: full_text or shown_text, brief_text, preview, form_text.
  enum class Style : std::uint8_t { full, brief, preview, form };

  Printer(Engine& engine, Notation notation, Style style, std::size_t most = SIZE_MAX)
      : engine_(engine), notation_(notation), style_(style), most_(most) {}

  Engine& engine() const { return engine_; }
  Notation notation() const { return notation_; }
  Style style() const { return style_; }
  // Whether the object being written is inside another, and so should keep to one line.
  bool is_nested() const { return depth_ > 1; }
  bool is_bounded() const { return most_ != SIZE_MAX; }
  bool is_full() const { return characters_ > most_; }
  // In characters.
  std::size_t room() const { return is_full() ? 0 : most_ - characters_; }

  void put(std::string_view text);
  void write(const Object& object);
  void write(Value g);
  // The items of a sequence, with commas between them.
  void write_items(const Object& sequence);

  std::string take() { return std::move(text_); }

 private:
  Engine& engine_;
  Notation notation_;
  Style style_;
  std::size_t most_;
  std::string text_;
  std::size_t characters_ = 0;
  std::size_t depth_ = 0;
};

}  // namespace upstar
