#pragma once

#include <bit>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "lang/runtime/object.hpp"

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

struct ListBox final : Box {
  static constexpr Object::Kind object_kind = Object::Kind::list;
  explicit ListBox(Objects given) : items(std::move(given)) {}
  std::span<Object> parts() override { return items; }

  Objects items;
};

inline std::size_t short_string_length(std::int64_t word) {
  return (std::bit_width(static_cast<std::uint64_t>(word)) + 7) / 8;
}

class StringBox final : public Box {
 public:
  static constexpr Object::Kind object_kind = Object::Kind::string;
  StringBox(std::string text, std::size_t length) : text_(std::move(text)), length_(length) {}

  std::string_view text() const { return text_; }
  // In characters.
  std::size_t length() const { return length_; }
  bool is_ascii() const { return length_ == text_.size(); }
  // The byte at which a character starts, or the size of the text for the character after the last.
  std::size_t offset_of(std::size_t character) const;

  void append(std::string_view more);

 private:
  static constexpr std::size_t landmark_spacing = 32;

  std::string text_;
  std::size_t length_;
  mutable std::vector<std::size_t> landmarks_;  // offsets of some characters, found on demand
};

// A place that several functions can see: a global name, or a local one that a closure uses.
// Variables are the only boxes that can form a cycle, so those of a session are linked in a ring,
// by which it empties them when it ends.
class Variable final : public Box {
 public:
  static constexpr Object::Kind object_kind = Object::Kind::variable;
  // The head of a ring.
  Variable() = default;
  Variable(Variable& ring, Object initial)
      : content(std::move(initial)), previous_(&ring), next_(ring.next_) {
    next_->previous_ = previous_->next_ = this;
  }
  ~Variable() override {
    previous_->next_ = next_;
    next_->previous_ = previous_;
  }
  std::span<Object> parts() override { return {&content, 1}; }

  void empty_ring();

  Object content = Object::unset();

 private:
  Variable* previous_ = this;
  Variable* next_ = this;
};

}  // namespace upstar
