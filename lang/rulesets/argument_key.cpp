#include "lang/rulesets/argument_key.hpp"

#include <algorithm>

#include "lang/runtime/convert.hpp"
#include "lang/runtime/graph_entity.hpp"
#include "lang/runtime/grid_entity.hpp"
#include "lang/runtime/sequences.hpp"

namespace upstar::rulesets {
namespace {

// A first byte below these is a small integer itself. No key holds an address: moves are ordered by
// these bytes, and every run must search alike.
enum class Tag : std::uint8_t {
  integer = 240,
  negative_integer,
  boolean,
  player,
  value,
  string,
  list,
  grid,
  graph,
  nothing,
};

constexpr std::size_t longest_key = 400;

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

// Writes keys until they reach `end`.
struct KeyWriter {
  Engine& engine;
  std::string& key;
  std::size_t end;

  std::size_t room() const { return end - std::min(end, key.size()); }

  bool write(const Object& object) const {
    using enum Object::Kind;
    switch (object.kind()) {
      case integer:
        append_integer(object.word(), key);
        return true;
      case nothing:
        return write_word(Tag::nothing, 0);
      case boolean:
        return write_word(Tag::boolean, object.word());
      case player:
        return write_word(Tag::player, object.word());
      case value:
        return write_word(Tag::value, object.word());
      case short_string:
      case string:
        if (object.text().size() > room()) return false;
        append_tagged(Tag::string, object.text(), key);
        return true;
      case list:
      case range:
        return write_list(object);
      case position: {
        const Object plain = as_written(engine, object);
        return !plain.is(position) && write(plain);
      }
      case entity:
        if (const auto* grid = exactly<GridEntity>(object)) return write_packed(Tag::grid, *grid);
        if (const auto* graph = exactly<GraphEntity>(object))
          return write_packed(Tag::graph, *graph);
        return false;
      default:
        return false;
    }
  }

  bool write_word(Tag tag, std::int64_t word) const {
    append_tagged(tag, static_cast<std::uint64_t>(word), key);
    return true;
  }

  bool write_list(const Object& list) const {
    if (capped_length(list) > room()) return false;
    append_tagged(Tag::list, capped_length(list), key);
    for (Cursor cursor(list); cursor.has_next();) {
      if (room() == 0 || !write(cursor.next())) return false;
    }
    return true;
  }

  bool write_packed(Tag tag, const auto& entity) const {
    const std::optional<std::string> bytes = entity.packed(room());
    if (!bytes) return false;
    append_tagged(tag, *bytes, key);
    return true;
  }
};

std::string_view take(std::string_view& key, std::uint64_t count) {
  const std::string_view taken = key.substr(0, static_cast<std::size_t>(count));
  key.remove_prefix(taken.size());
  return taken;
}

}  // namespace

bool append_key(Engine& engine, const Object& object, std::string& key) {
  const std::size_t start = key.size();
  if (KeyWriter{engine, key, start + longest_key}.write(object)) return true;
  key.resize(start);
  return false;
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
    case Tag::nothing:
      return {};
    case Tag::string:
      return take(key, count);
    case Tag::grid:
      return GridEntity::unpack(take(key, count));
    case Tag::graph:
      return GraphEntity::unpack(take(key, count));
    default: {
      Objects items(static_cast<std::size_t>(count));
      for (Object& item : items) item = read_key(engine, key);
      return items;
    }
  }
}

}  // namespace upstar::rulesets
