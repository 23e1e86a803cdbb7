#include "lang/runtime/sequences.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include "lang/runtime/convert.hpp"
#include "values/support/errors.hpp"
#include "values/support/text.hpp"

namespace upstar {
namespace {

[[noreturn]] void reject_index(const Object& sequence, const Integer& index) {
  const std::string number = shortened(index.to_string(), 40, Notation::ascii);
  if (index < 1) throw Error(fmt::format("there is no index {}: indices start at 1", number));
  throw Error(fmt::format(
      "there is no index {}: the {} has {}", number, sequence.is_string() ? "string" : "list",
      counted(length_of(sequence), sequence.is_string() ? "character" : "item")));
}

void extend_string(const Guard& guard, Object& string, const Object& more) {
  const std::string_view head = string.text();
  const std::string_view tail = more.text();
  const std::size_t bytes = head.size() + tail.size();
  // Appending copies the whole text only when its size has about doubled.
  const bool is_in_place = string.is_sole_owner();
  if (!is_in_place || (bytes ^ head.size()) > head.size()) require_room(guard, bytes, 1);
  if (is_in_place) {
    string.box<StringBox>().append(tail);
    return;
  }
  std::string text;
  text.reserve(bytes);
  text.append(head).append(tail);
  const std::size_t length = stored_length(string) + stored_length(more);
  string = bytes <= sizeof(std::int64_t) && length == bytes
               ? Object::ascii(text)
               : Object::make<StringBox>(std::move(text), length);
}

}  // namespace

void require_room(const Guard& guard, const Integer& count, std::size_t size) {
  guard.require_memory(count.as_size().value_or(SIZE_MAX), size);
}

void make_room(const Guard& guard, Objects& items, std::size_t more) {
  if (more <= items.capacity() - items.size()) return;
  // Only the part that is written takes up memory.
  guard.require_memory(items.size() + more, sizeof(Object));
  items.reserve(std::max({items.size() + more, 2 * items.size(), std::size_t{3}}));
}

void append_text(const Guard& guard, std::string& text, std::string_view more) {
  if (more.size() > text.capacity() - text.size())
    require_room(guard, text.size() + more.size(), 1);
  text += more;
}

void append_items(Guard& guard, Objects& items, const Object& sequence) {
  make_room(guard, items, capped_length(sequence));
  if (sequence.is(Object::Kind::list)) {
    items.insert(items.end(), sequence.items().begin(), sequence.items().end());
    return;
  }
  for (Cursor cursor(sequence); cursor.has_next(); guard.poll()) items.push_back(cursor.next());
}

Object written_out(Guard& guard, const Object& sequence) {
  if (sequence.is(Object::Kind::list)) return sequence;
  Objects items;
  append_items(guard, items, sequence);
  return items;
}

Object stored_part(const Object& sequence, std::size_t start, std::size_t count) {
  if (sequence.is(Object::Kind::short_string)) return sequence.ascii_part(start, count);
  if (sequence.is(Object::Kind::list)) return list_of(sequence.items().subspan(start, count));
  const auto& box = sequence.box<StringBox>();
  if (box.is_ascii()) return sequence.ascii_part(start, count);
  const std::size_t offset = box.offset_of(start);
  return box.text().substr(offset, box.offset_of(start + count) - offset);
}

Object item_at(const Object& sequence, const Integer& index) {
  if (index < 1 || index > length_of(sequence)) reject_index(sequence, index);
  if (!sequence.is(Object::Kind::range)) return stored_item(sequence, index.word() - 1);
  return sequence.box<RangeBox>().content.first + (index - 1);
}

Object slice_of(const Object& sequence, const Integer& first, const Integer& last) {
  if (last < first) return sequence.is_string() ? Object::ascii("") : Object(Objects());
  if (first < 1) reject_index(sequence, first);
  if (last > length_of(sequence)) reject_index(sequence, last);
  if (sequence.is(Object::Kind::range)) {
    const Integer before = sequence.box<RangeBox>().content.first - 1;
    return Object::range(before + first, before + last);
  }
  return stored_part(sequence, first.word() - 1, last.word() - first.word() + 1);
}

void extend(Guard& guard, Object& sequence, const Object& more) {
  if (sequence.is_string()) {
    extend_string(guard, sequence, more);
    return;
  }
  const Object tail = written_out(guard, more);
  if (sequence.is(Object::Kind::list) && sequence.is_sole_owner()) {
    append_items(guard, sequence.box<ListBox>().items, tail);
    return;
  }
  Objects items;
  make_room(guard, items, capped_length(sequence) + stored_length(tail));
  append_items(guard, items, sequence);
  append_items(guard, items, tail);
  sequence = std::move(items);
}

std::size_t find_text(std::string_view text, std::string_view wanted) {
  if (wanted.empty()) return 0;
  const void* found = memmem(text.data(), text.size(), wanted.data(), wanted.size());
  return found != nullptr ? static_cast<const char*>(found) - text.data() : std::string_view::npos;
}

}  // namespace upstar
