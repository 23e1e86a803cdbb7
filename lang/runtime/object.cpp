#include "lang/runtime/object.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <iterator>

#include "lang/runtime/boxes.hpp"
#include "lang/runtime/entity.hpp"
#include "values/support/text.hpp"

namespace upstar {
namespace {

constexpr std::size_t short_string_bytes = sizeof(std::int64_t);

bool is_short_ascii(std::string_view text) {
  return text.size() <= short_string_bytes &&
         std::ranges::all_of(text, [](unsigned char byte) { return byte != 0 && byte < 0x80; });
}

// Of the character that ends at `end`.
std::size_t start_before(std::string_view text, std::size_t end) {
  constexpr std::size_t longest_character = 4;
  std::size_t start = end - 1;
  while (start > 0 && end - start < longest_character && !starts_character(text[start])) --start;
  return leading_character(text.substr(start)).size() == end - start ? start : end - 1;
}

}  // namespace

Object::Object(const Integer& n)
    : Object(n.is_word() ? Object(Kind::integer, n.word()) : make<NumberBox>(n)) {}

Object::Object(const Rational& x)
    : Object(x.is_integer() ? Object(x.numerator()) : make<NumberBox>(x)) {}

Object::Object(const Store& store, Value g) : Object(Kind::value, g.index()) {
  if (const Rational* x = store.as_number(g)) *this = Object(*x);
}

Object::Object(std::string_view text) : Object(std::string(text)) {}

Object::Object(std::string text) {
  const std::size_t length = character_count(text);
  *this = is_short_ascii(text) ? ascii(text) : make<StringBox>(std::move(text), length);
}

Object Object::ascii(std::string_view text) {
  if (!is_short_ascii(text)) return make<StringBox>(std::string(text), text.size());
  Object packed(Kind::short_string, 0);
  std::ranges::copy(text, packed.characters_.begin());
  return packed;
}

// Rulesets spend much of their time here, so a short part is cut out of one word.
Object Object::ascii_part(std::size_t start, std::size_t count) const {
  static_assert(std::endian::native == std::endian::little);
  const auto cut = [count](std::uint64_t word, std::size_t skipped) {
    const std::uint64_t mask = UINT64_MAX >> (8 * (short_string_bytes - count));
    return Object(Kind::short_string, static_cast<std::int64_t>((word >> (8 * skipped)) & mask));
  };
  if (count == 0) return {Kind::short_string, 0};
  if (is(Kind::short_string)) return cut(word_, start);
  const std::string_view whole = box<StringBox>().text();
  if (count <= short_string_bytes && whole.size() >= short_string_bytes) {
    const std::size_t offset = std::min(start, whole.size() - short_string_bytes);
    std::uint64_t word = 0;
    std::memcpy(&word, whole.data() + offset, sizeof word);
    const bool is_plain = (((word - 0x0101010101010101U) | word) & 0x8080808080808080U) == 0;
    if (is_plain) return cut(word, start - offset);
  }
  return ascii(whole.substr(start, count));
}

Object Object::short_join(const Object& head, const Object& tail) {
  const std::size_t shift = 8 * short_string_length(head.word_);
  const auto bits =
      static_cast<std::uint64_t>(head.word_) | (static_cast<std::uint64_t>(tail.word_) << shift);
  return {Kind::short_string, static_cast<std::int64_t>(bits)};
}

Object::Object(PositionPtr g) : Object(make<PositionBox>(std::move(g))) {}

Object::Object(Move move) : Object(make<MoveBox>(std::move(move))) {}

Object::Object(Objects items) : Object(make<ListBox>(std::move(items))) {}

Object::Object(Moves moves)
    : Object(
          Objects(std::make_move_iterator(moves.begin()), std::make_move_iterator(moves.end()))) {}

Object::Object(const Store& store, Values values) {
  Objects items;
  items.reserve(values.size());
  for (const Value g : values) items.emplace_back(store, g);
  *this = Object(std::move(items));
}

Object Object::range(Integer first, Integer last) {
  if (last < first) return Objects();
  return make<RangeBox>(IntegerRange{std::move(first), std::move(last)});
}

Rational Object::number() const { return is(Kind::integer) ? word_ : box<NumberBox>().content; }

std::string_view Object::text() const {
  if (is(Kind::string)) return box<StringBox>().text();
  return {characters_.data(), short_string_length(word_)};
}

std::span<const Object> Object::items() const { return box<ListBox>().items(); }

bool Object::may_hold_function() const {
  if (is(Kind::list)) return box<ListBox>().may_hold_function;
  return is_function() || (is(Kind::entity) && box<Entity>().may_hold_function());
}

void Box::Remains::take(std::span<Object> objects) noexcept {
  for (Object& object : objects) {
    if (!object.is_boxed()) continue;
    if (!object.is_sole_owner()) {
      // Let go now, or the last of two copies in this box would be freed by recursion.
      object = Object();
      continue;
    }
    object.kind_ = Object::Kind::nothing;
    object.box_->next_to_free_ = std::exchange(next_, object.box_);
  }
}

void Object::destroy(Box* box) noexcept {
  Box::Remains remains;
  while (true) {
    box->give_up_parts(remains);
    delete box;
    if (remains.next_ == nullptr) return;
    box = std::exchange(remains.next_, remains.next_->next_to_free_);
  }
}

bool any_may_hold_function(std::span<const Object> objects) {
  bool found = false;
  for (const Object& object : objects) {
    if (object.kind() >= Object::Kind::list && !found) found = object.may_hold_function();
  }
  return found;
}

std::size_t StringBox::offset_of(std::size_t character) const {
  if (is_ascii()) return character;
  const std::string_view whole = text();
  // A string that is worn down from its end is a new box each time, with no landmarks.
  if (length - character <= 2 * landmark_spacing) {
    std::size_t offset = whole.size();
    for (std::size_t count = length - character; count > 0; --count)
      offset = start_before(whole, offset);
    return offset;
  }
  const auto skip = [whole](std::size_t offset, std::size_t count) {
    for (; count > 0; --count) offset += leading_character(whole.substr(offset)).size();
    return offset;
  };
  const std::size_t landmark = character / landmark_spacing;
  while (landmarks_.size() <= landmark) {
    landmarks_.push_back(landmarks_.empty() ? 0 : skip(landmarks_.back(), landmark_spacing));
  }
  return skip(landmarks_[landmark], character % landmark_spacing);
}

}  // namespace upstar
