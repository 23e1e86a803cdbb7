#include "lang/rulesets/argument_key.hpp"

#include <algorithm>

#include "lang/runtime/convert.hpp"
#include "lang/runtime/sequences.hpp"

namespace upstar::rulesets {
namespace {

// A first byte below these is a small integer itself.
enum class Tag : std::uint8_t {
  integer = 240,
  negative_integer,
  boolean,
  player,
  value,
  string,
  list,
  number,
  position,
  move,
};

constexpr unsigned digit_bits = 7;
constexpr unsigned more_digits = 1U << digit_bits;

void append_tagged(Tag tag, std::uint64_t count, std::string& key) {
  key += static_cast<char>(tag);
  append_count(count, key);
}

void append_tagged(Tag tag, std::string_view text, std::string& key) {
  append_tagged(tag, text.size(), key);
  key += text;
}

void append_integer(std::int64_t n, std::string& key) {
  const auto bits = static_cast<std::uint64_t>(n);
  if (bits < static_cast<std::uint64_t>(Tag::integer)) {
    key += static_cast<char>(bits);
  } else {
    append_tagged(n < 0 ? Tag::negative_integer : Tag::integer, n < 0 ? ~bits : bits, key);
  }
}

KeyKind append_list(Engine& engine, const Object& list, std::string& key) {
  const Object stored = written_out(engine.guard(), list);
  append_tagged(Tag::list, stored.items().size(), key);
  KeyKind worst = KeyKind::readable;
  for (const Object& item : stored.items()) {
    engine.guard().poll();
    worst = std::max(worst, append_key(engine, item, key));
  }
  return worst;
}

KeyKind append_position(Engine& engine, const Object& game, std::string& key) {
  if (game.is(Object::Kind::move)) {
    append_tagged(Tag::move, game.box<MoveBox>().content.action, key);
  } else if (const Object plain = as_written(engine, game); !plain.is_same(game)) {
    return append_key(engine, plain, key);
  }
  key += static_cast<char>(Tag::position);
  position_of(engine, game)->identity(engine).append_to(key);
  return KeyKind::opaque;
}

}  // namespace

void append_count(std::uint64_t count, std::string& key) {
  for (; count >= more_digits; count >>= digit_bits) key += static_cast<char>(count | more_digits);
  key += static_cast<char>(count);
}

std::uint64_t read_count(std::string_view& key) {
  std::uint64_t count = 0;
  for (unsigned shift = 0;; shift += digit_bits) {
    const auto digit = static_cast<std::uint8_t>(key.front());
    key.remove_prefix(1);
    count |= std::uint64_t{digit & (more_digits - 1)} << shift;
    if (digit < more_digits) return count;
  }
}

KeyKind append_key(Engine& engine, const Object& object, std::string& key) {
  using enum Object::Kind;
  switch (object.kind()) {
    case integer:
      append_integer(object.word(), key);
      return KeyKind::readable;
    case boolean:
    case player:
    case value:
      append_tagged(
          object.is(value) ? Tag::value : (object.is(player) ? Tag::player : Tag::boolean),
          static_cast<std::uint64_t>(object.word()), key);
      return KeyKind::readable;
    case short_string:
    case string:
      append_tagged(Tag::string, object.text(), key);
      return KeyKind::readable;
    case list:
    case range:
      return append_list(engine, object, key);
    case number:
      append_tagged(Tag::number, object.number().to_string(), key);
      return KeyKind::opaque;
    case position:
    case move:
      return append_position(engine, object, key);
    default:
      return KeyKind::none;
  }
}

Object read_key(Engine& engine, std::string_view& key) {
  const auto tag = static_cast<Tag>(key.front());
  key.remove_prefix(1);
  if (tag < Tag::integer) return static_cast<std::int64_t>(tag);
  const std::uint64_t count = read_count(key);
  switch (tag) {
    case Tag::integer:
      return static_cast<std::int64_t>(count);
    case Tag::negative_integer:
      return static_cast<std::int64_t>(~count);
    case Tag::boolean:
      return count != 0;
    case Tag::player:
      return static_cast<Player>(count);
    case Tag::value:
      return {engine.store(), Value(static_cast<std::uint32_t>(count))};
    case Tag::string: {
      const std::string_view text = key.substr(0, static_cast<std::size_t>(count));
      key.remove_prefix(text.size());
      return text;
    }
    default: {
      Objects items(static_cast<std::size_t>(count));
      for (Object& item : items) item = read_key(engine, key);
      return items;
    }
  }
}

}  // namespace upstar::rulesets
