#include "lang/runtime/sequences.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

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

void require_index(const Object& sequence, const Integer& index) {
  if (index < 1 || index > length_of(sequence)) reject_index(sequence, index);
}

// Of an index that a stored sequence is known to reach.
std::size_t offset_for(const Integer& index) { return static_cast<std::size_t>(index.word() - 1); }

void extend_string(const Guard& guard, Object& string, const Object& more) {
  const std::string_view head = string.text();
  const std::string_view tail = more.text();
  if (tail.empty()) return;
  const std::size_t bytes = head.size() + tail.size();
  if (bytes <= sizeof(std::int64_t) && !string.is_boxed() && !more.is_boxed()) {
    string = Object::short_join(string, more);
    return;
  }
  const std::size_t length = stored_length(string) + stored_length(more);
  // Stray bytes on the two sides of the seam may make one character.
  const bool may_fuse = !starts_character(tail.front());
  std::string* const own = string.is_sole_owner() ? string.box<StringBox>().stretch.own() : nullptr;
  if (own != nullptr && !may_fuse &&
      tail.size() < std::max(head.size(), Stretch<std::string>::least_shared)) {
    // Appending copies the whole text only when its size has about doubled.
    if ((bytes ^ head.size()) > head.size()) require_room(guard, bytes, 1);
    own->append(tail);
    string.box<StringBox>().length = length;
  } else if (bytes < Stretch<std::string>::least_shared || may_fuse) {
    if (may_fuse) require_room(guard, bytes, 1);
    std::string text(bytes, ' ');
    tail.copy(text.data() + head.copy(text.data(), head.size()), tail.size());
    string = may_fuse || bytes <= sizeof(std::int64_t)
                 ? Object(std::move(text))
                 : Object::make<StringBox>(std::move(text), length);
  } else {
    string = Object::make<StringBox>(tail.size() > head.size()
                                         ? more.box<StringBox>().stretch.preceded_by(guard, head)
                                         : string.box<StringBox>().stretch.followed_by(guard, tail),
                                     length);
  }
}

// Both are of Kind::list.
void extend_list(const Guard& guard, Object& list, const Object& more) {
  auto& head = list.box<ListBox>();
  const auto& tail = more.box<ListBox>();
  const bool may_hold_function = head.may_hold_function || tail.may_hold_function;
  const std::size_t added = tail.items().size();
  Objects* const own = list.is_sole_owner() && &head != &tail ? head.stretch.own() : nullptr;
  if (own != nullptr && added < std::max(own->size(), Stretch<Objects>::least_shared)) {
    if (added > own->capacity() - own->size()) make_room(guard, *own, added);
    for (const Object& item : tail.items()) own->push_back(item);
    head.may_hold_function = may_hold_function;
    return;
  }
  list = Object::make<ListBox>(added > head.items().size()
                                   ? tail.stretch.preceded_by(guard, head.items())
                                   : head.stretch.followed_by(guard, tail.items()),
                               may_hold_function);
}

[[gnu::noinline]] Object boxed_part(const Object& sequence, std::size_t start, std::size_t count) {
  if (sequence.is(Object::Kind::list)) {
    auto& list = sequence.box<ListBox>();
    return Object::make<ListBox>(list.stretch.part(start, count), list.may_hold_function);
  }
  auto& string = sequence.box<StringBox>();
  const std::size_t offset = string.offset_of(start);
  const std::size_t bytes = string.offset_of(start + count) - offset;
  if (count < Stretch<std::string>::least_shared) return string.text().substr(offset, bytes);
  return Object::make<StringBox>(string.stretch.part(offset, bytes), count);
}

}  // namespace

void require_room(const Guard& guard, const Integer& count, std::size_t size) {
  guard.require_memory(count.is_word() ? count.word() : INT64_MAX, size);
}

void make_room(const Guard& guard, Objects& items, std::uint64_t more) {
  if (more <= items.capacity() - items.size()) return;
  // Only the part that is written takes up memory.
  const std::uint64_t size = items.size() + more;
  guard.require_memory(size, sizeof(Object));
  items.reserve(std::max({static_cast<std::size_t>(size), 2 * items.size(), std::size_t{3}}));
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
  const bool is_short_ascii =
      sequence.is(Object::Kind::short_string) ||
      (sequence.is(Object::Kind::string) && count < Stretch<std::string>::least_shared &&
       sequence.box<StringBox>().is_ascii());
  return is_short_ascii ? sequence.ascii_part(start, count) : boxed_part(sequence, start, count);
}

Object item_at(const Object& sequence, const Integer& index) {
  require_index(sequence, index);
  if (!sequence.is(Object::Kind::range)) return stored_item(sequence, offset_for(index));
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
  return stored_part(sequence, offset_for(first), offset_for(last) - offset_for(first) + 1);
}

Objects& own_items(Guard& guard, Object& list, const Object& newcomer) {
  if (!list.is(Object::Kind::list) || !list.is_sole_owner() ||
      list.box<ListBox>().stretch.own() == nullptr) {
    Objects items;
    append_items(guard, items, list);
    list = std::move(items);
  }
  auto& box = list.box<ListBox>();
  box.may_hold_function = box.may_hold_function || newcomer.may_hold_function();
  return *box.stretch.own();
}

Object& own_list_item(Guard& guard, Object& list, const Integer& index, const Object& newcomer) {
  require_index(list, index);
  // A buffer that no other list shares is left in place, with its room to grow at either end.
  if (!list.is(Object::Kind::list) || !list.is_sole_owner() || list.box<ListBox>().shares_parts()) {
    own_items(guard, list, newcomer);
  }
  auto& box = list.box<ListBox>();
  box.may_hold_function = box.may_hold_function || newcomer.may_hold_function();
  return box.parts()[offset_for(index)];
}

void replace_character(Guard& guard, Object& string, const Integer& index,
                       const Object& character) {
  require_index(string, index);
  if (string.is_sole_owner() && character.is(Object::Kind::short_string)) {
    auto& box = string.box<StringBox>();
    // A short string must not stay boxed.
    if (box.is_ascii() && box.length > sizeof(std::int64_t) && !box.stretch.is_shared()) {
      box.stretch.writable_units()[offset_for(index)] = character.text().front();
      return;
    }
  }
  require_room(guard, string.text().size(), 2);
  std::string text(slice_of(string, 1, index - 1).text());
  text.append(character.text()).append(slice_of(string, index + 1, length_of(string)).text());
  string = std::move(text);
}

void extend(Guard& guard, Object& sequence, const Object& more) {
  if (sequence.is_string()) {
    extend_string(guard, sequence, more);
  } else if (sequence.is(Object::Kind::range)) {
    Object list = written_out(guard, sequence);
    extend(guard, list, more);
    sequence = std::move(list);
  } else if (more.is(Object::Kind::range)) {
    extend_list(guard, sequence, written_out(guard, more));
  } else {
    extend_list(guard, sequence, more);
  }
}

std::size_t find_text(std::string_view text, std::string_view wanted) {
  if (wanted.empty()) return 0;
  const void* found = memmem(text.data(), text.size(), wanted.data(), wanted.size());
  return found != nullptr ? static_cast<const char*>(found) - text.data() : std::string_view::npos;
}

}  // namespace upstar
