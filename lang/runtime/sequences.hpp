#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "lang/runtime/boxes.hpp"

// Lists, ranges and strings. A string is a sequence of strings of one character.
namespace upstar {

inline bool is_sequence(const Object& object) { return object.is_list() || object.is_string(); }

// Any sequence but a range.
inline bool is_stored(const Object& object) {
  return object.is(Object::Kind::list) || object.is_string();
}

// Throws OutOfMemory unless that many things of that size fit.
void require_room(const Guard& guard, const Integer& count, std::size_t size);

// These three grow within the memory limit.
void make_room(const Guard& guard, Objects& items, std::uint64_t more);
inline void append_item(const Guard& guard, Objects& items, Object item) {
  if (items.size() == items.capacity()) make_room(guard, items, 1);
  items.push_back(std::move(item));
}
void append_text(const Guard& guard, std::string& text, std::string_view more);

// The items of any sequence.
void append_items(Guard& guard, Objects& items, const Object& sequence);

// Any sequence, as an object of Kind::list.
Object written_out(Guard& guard, const Object& sequence);

// Of a stored list or a string.
[[gnu::always_inline]] inline std::size_t stored_length(const Object& sequence) {
  if (sequence.is(Object::Kind::list)) return sequence.box<ListBox>().items().size();
  if (sequence.is(Object::Kind::string)) return sequence.box<StringBox>().length;
  return short_string_length(sequence.word());
}

inline Integer length_of(const Object& sequence) {
  if (sequence.is(Object::Kind::range)) return sequence.box<RangeBox>().content.size();
  return stored_length(sequence);
}

// The same, but at most INT64_MAX, which no walk lives to reach and no memory holds.
inline std::uint64_t capped_length(const Object& sequence) {
  if (is_stored(sequence)) return stored_length(sequence);
  const Integer size = sequence.box<RangeBox>().content.size();
  return size.is_word() ? size.word() : INT64_MAX;
}

// Items [start, start + count) of a stored list or a string, which must reach that far.
Object stored_part(const Object& sequence, std::size_t start, std::size_t count);

// Whether the sequence is stored, and has items first to last, of which there is at least one.
inline bool stores(const Object& sequence, std::int64_t first, std::int64_t last) {
  return is_stored(sequence) && first >= 1 && first <= last &&
         static_cast<std::uint64_t>(last) <= stored_length(sequence);
}

inline Object stored_item(const Object& sequence, std::size_t index) {
  return sequence.is_string() ? stored_part(sequence, index, 1)
                              : sequence.box<ListBox>().items()[index];
}

// These two count from 1, and throw Error if the sequence does not reach that far.
Object item_at(const Object& sequence, const Integer& index);
Object slice_of(const Object& sequence, const Integer& first, const Integer& last);

// `list` becomes a copy that nothing else holds, ready for `newcomer` to be put in at any depth.
// Gives its items. It takes constant time if it is such a copy already.
Objects& own_items(Guard& guard, Object& list, const Object& newcomer);
// The same, for one item. It throws as item_at() does.
Object& own_list_item(Guard& guard, Object& list, const Integer& index, const Object& newcomer);
// `string` becomes a copy with one character changed, or it throws likewise.
void replace_character(Guard& guard, Object& string, const Integer& index, const Object& character);

inline bool can_join(const Object& a, const Object& b) {
  return (a.is_string() && b.is_string()) || (a.is_list() && b.is_list());
}

// `sequence` becomes itself followed by `more`, which it can join. Done over and over, that costs
// only the size of the shorter. A throw changes nothing.
void extend(Guard& guard, Object& sequence, const Object& more);

// Like string_view::find, but in linear time whatever the two texts are.
std::size_t find_text(std::string_view text, std::string_view wanted);

// Walks along a sequence.
class Cursor {
 public:
  explicit Cursor(Object sequence)
      : sequence_(std::move(sequence)), size_(capped_length(sequence_)) {
    if (!sequence_.is(Object::Kind::range)) return;
    const IntegerRange& range = sequence_.box<RangeBox>().content;
    is_counting_ = range.first.is_word() && range.last.is_word();
    first_ = range.first.word();
  }

  bool has_next() const { return index_ < size_; }
  Object next() {
    const std::uint64_t index = index_++;
    if (is_counting_) return first_ + static_cast<std::int64_t>(index);
    return sequence_.is(Object::Kind::range)
               ? item_at(sequence_, index + 1)
               : stored_item(sequence_, static_cast<std::size_t>(index));
  }

 private:
  Object sequence_;
  std::uint64_t index_ = 0;
  std::uint64_t size_;
  bool is_counting_ = false;
  std::int64_t first_ = 0;
};

}  // namespace upstar
