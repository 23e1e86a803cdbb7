#pragma once

#include <bit>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "lang/runtime/object.hpp"
#include "lang/runtime/stretch.hpp"
#include "lang/runtime/variables.hpp"

// What the boxed kinds of object hold.
namespace upstar {

template <Object::Kind kind, class Content>
struct PlainBox final : Box {
  static constexpr Object::Kind object_kind = kind;
  explicit PlainBox(Content given) : content(std::move(given)) {}

  Content content;
};

// Never empty: an empty range is an empty list.
struct IntegerRange {
  Integer first;
  Integer last;

  Integer size() const { return last - first + 1; }
};

using NumberBox = PlainBox<Object::Kind::number, Rational>;
using RangeBox = PlainBox<Object::Kind::range, IntegerRange>;
using PositionBox = PlainBox<Object::Kind::position, PositionPtr>;
using MoveBox = PlainBox<Object::Kind::move, Move>;

bool any_may_hold_function(std::span<const Object> objects);

struct ListBox final : Box {
  static constexpr Object::Kind object_kind = Object::Kind::list;
  explicit ListBox(Objects given)
      : stretch(std::move(given)), may_hold_function(any_may_hold_function(items())) {}
  ListBox(Stretch<Objects> given, bool may_have_function)
      : stretch(std::move(given)), may_hold_function(may_have_function) {}

  [[gnu::always_inline]] std::span<const Object> items() const { return stretch.units(); }
  std::span<Object> parts() override { return stretch.writable_units(); }
  bool shares_parts() const override { return stretch.is_shared(); }
  void give_up_parts(Remains& remains) noexcept override {
    stretch.leave([&remains](std::span<Object> unneeded) { remains.take(unneeded); });
  }

  Stretch<Objects> stretch;
  bool may_hold_function;
};

inline std::size_t short_string_length(std::int64_t word) {
  return (std::bit_width(static_cast<std::uint64_t>(word)) + 7) / 8;
}

class StringBox final : public Box {
 public:
  static constexpr Object::Kind object_kind = Object::Kind::string;
  StringBox(std::string&& text, std::size_t characters)
      : stretch(std::move(text)), length(characters) {}
  StringBox(Stretch<std::string> bytes, std::size_t characters)
      : stretch(std::move(bytes)), length(characters) {}

  [[gnu::always_inline]] std::string_view text() const {
    return {stretch.units().data(), stretch.units().size()};
  }
  // Whether each character is one byte, as a byte that is not UTF-8 also is.
  bool is_ascii() const { return length == text().size(); }
  // The byte at which a character starts, or the size of the text for the character after the last.
  std::size_t offset_of(std::size_t character) const;

  Stretch<std::string> stretch;
  std::size_t length;  // in characters

 private:
  static constexpr std::size_t landmark_spacing = 32;

  void give_up_parts(Remains& /*remains*/) noexcept override {
    stretch.leave([](std::span<char> /*unneeded*/) {});
  }

  mutable std::vector<std::size_t> landmarks_;  // offsets of some characters, found on demand
};

}  // namespace upstar
