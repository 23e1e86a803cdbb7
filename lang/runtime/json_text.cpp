#include "lang/runtime/json_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "lang/runtime/convert.hpp"
#include "lang/runtime/keyed.hpp"
#include "lang/runtime/scoped.hpp"
#include "lang/runtime/sequences.hpp"
#include "values/support/errors.hpp"
#include "values/support/text.hpp"

namespace upstar {
namespace {

// It writes the text itself: a library's tree would round long integers, and recurse unwatched.
class JsonWriter {
 public:
  struct Overflow : std::exception {};

  // Past either bound it throws Overflow.
  JsonWriter(Engine& engine, std::size_t most_bytes, std::size_t most_depth)
      : engine_(engine), most_bytes_(most_bytes), depth_left_(most_depth) {}

  std::string text_of(const Object& object) && {
    write(object);
    return std::move(text_);
  }

 private:
  void put(std::string_view piece) {
    if (piece.size() > most_bytes_ - text_.size()) throw Overflow();
    append_text(engine_.guard(), text_, piece);
  }

  void write(const Object& object) {
    engine_.guard().poll();
    if (depth_left_ == 0) throw Overflow();
    const Scoped<std::size_t> deeper(depth_left_, depth_left_ - 1);
    if (object.is(Object::Kind::nothing)) return put("null");
    if (object.is(Object::Kind::boolean)) return put(object.boolean() ? "true" : "false");
    if (object.is_list()) return write_list(object);
    if (const auto* set = object.as<SetEntity>()) return write_list(set->keys());
    if (const auto* map = object.as<MapEntity>()) return write_map(*map);
    // Many readers refuse a number that no double can approach.
    constexpr std::size_t most_bits = 1023;
    const std::optional<Integer> n =
        object.is(Object::Kind::move) ? std::nullopt : integer_of(engine_, object);
    if (n && n->bit_length() <= most_bits) return put(n->to_string());
    write_string(plain_text_of(object));
  }

  std::string plain_text_of(const Object& object) const {
    if (object.is_string()) return std::string(object.text());
    Printer printer(engine_, Notation::ascii, Printer::Style::full, most_bytes_);
    printer.write(object);
    if (printer.is_full()) throw Overflow();
    return printer.take();
  }

  void write_string(std::string_view text) {
    put("\"");
    while (!text.empty()) {
      engine_.guard().poll();
      const std::string_view character = leading_character(text);
      const auto first = static_cast<unsigned char>(character.front());
      if (first == '"' || first == '\\') put("\\");
      if (first == '\n' || first == '\t') {
        put(first == '\n' ? "\\n" : "\\t");
      } else if (first < ' ') {
        put(fmt::format("\\u{:04x}", first));
      } else {
        put(first >= 0x80 && character.size() == 1 ? "\uFFFD" : character);
      }
      text.remove_prefix(character.size());
    }
    put("\"");
  }

  void write_list(const Object& list) {
    if (most_bytes_ != SIZE_MAX && capped_length(list) > most_bytes_ / 2) throw Overflow();
    require_room(engine_.guard(), length_of(list), 2);
    put("[");
    std::string_view separator;
    for (Cursor cursor(list); cursor.has_next(); separator = ",") {
      put(separator);
      write(cursor.next());
    }
    put("]");
  }

  // Keys that differ may have one text, as 1 and "1" do. Such a map is a list of pairs.
  void write_map(const MapEntity& map) {
    std::vector<std::string> names;
    names.reserve(map.size());
    for (const Object& key : map.keys().items()) names.push_back(plain_text_of(key));
    const bool is_object =
        std::unordered_set<std::string_view>(names.begin(), names.end()).size() == names.size();
    put(is_object ? "{" : "[");
    for (std::size_t entry = 0; entry < names.size(); ++entry) {
      if (entry > 0) put(",");
      const Object& value = map.value_list().items()[entry];
      if (is_object) {
        write_string(names[entry]);
        put(":");
      }
      write(is_object ? value : Object(Objects{map.keys().items()[entry], value}));
    }
    put(is_object ? "}" : "]");
  }

  Engine& engine_;
  std::size_t most_bytes_;
  std::size_t depth_left_;
  std::string text_;
};

}  // namespace

std::string json_text(Engine& engine, const Object& object) {
  return JsonWriter(engine, SIZE_MAX, SIZE_MAX).text_of(object);
}

std::string json_of_result(Engine& engine, const Object& object) {
  constexpr std::size_t most_bytes = 10'000'000;
  constexpr std::size_t most_depth = 100;
  try {
    return JsonWriter(engine, most_bytes, most_depth).text_of(object);
  } catch (const JsonWriter::Overflow&) {
    return "null";
  }
}

}  // namespace upstar
