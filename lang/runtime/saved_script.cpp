#include "lang/runtime/saved_script.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "lang/runtime/convert.hpp"
#include "lang/runtime/infinite_objects.hpp"
#include "lang/runtime/keyed.hpp"
#include "lang/runtime/loopy_objects.hpp"
#include "lang/runtime/printing.hpp"
#include "lang/runtime/savable.hpp"
#include "lang/runtime/sequences.hpp"
#include "values/loopy/notation.hpp"
#include "values/operations.hpp"
#include "values/support/errors.hpp"

namespace upstar {
namespace {

constexpr std::string_view format_line_start = "# Upstar saved value, format ";
constexpr std::size_t newest_format = 3;

// The loader's own names may hide any built-in. So format 1 uses none, and in format 2 the literals
// cannot be hidden. Format 3 adds the games that are not short. The script keeps its names inside a
// function, so that they hide none of the loader's.
class SavedScript {
 public:
  SavedScript(Engine& engine, const Registry& registry)
      : engine_(engine), store_(engine.store()), registry_(registry) {}

  std::string text_of(const Object& object) && {
    write_result(object, 0);
    return fmt::format("{}{}\ndef upstar_saved_value()\n{}  return {}\nend\nupstar_saved_value()\n",
                       format_line_start, format_, definitions_, result_);
  }

 private:
  static constexpr std::size_t longest_unnamed = 16;
  static constexpr std::size_t deepest_unnamed = 100;

  void put(std::string_view text) { append_text(engine_.guard(), result_, text); }

  // Brackets may nest only so deep in a script, so a list past that is built first, under a name.
  void write_named(const Object& list) {
    std::string outer = std::exchange(result_, {});
    write_result(list, 0);
    const std::string name = define("list", std::exchange(result_, std::move(outer)));
    put(name);
  }

  std::string define(std::string_view stem, std::string_view text) {
    std::string name = fmt::format("{}{}", stem, ++names_);
    append_text(engine_.guard(), definitions_, fmt::format("  {} = {}\n", name, text));
    return name;
  }

  void write_result(const Object& object, std::size_t depth) {
    engine_.guard().poll();
    if (depth == deepest_unnamed && (object.is_list() || object.as<Keyed>() != nullptr)) {
      write_named(object);
    } else if (object.is_list()) {
      put("[");
      std::string_view separator;
      for (Cursor cursor(object); cursor.has_next(); separator = ", ") {
        put(separator);
        write_result(cursor.next(), depth + 1);
      }
      put("]");
    } else if (is_infinite_position(object)) {
      write_infinite(infinite_value_of(engine_, object));
    } else if (const std::optional<loopy::Game> loop = value_with_loop(engine_, object)) {
      format_ = 3;
      put(spelling_of(loop->onside));
      if (loop->offside != loop->onside) put(" & " + spelling_of(loop->offside));
    } else if (object.is_game() && !object.is_number()) {
      put(spelling_of(value_of(engine_, object)));
    } else if (object.is_number() || object.is_string() || object.is(Object::Kind::boolean)) {
      put(form_text(engine_, object, Notation::ascii));
    } else {
      format_ = std::max<std::size_t>(format_, 2);
      write_other(object, depth);
    }
  }

  void write_infinite(const InfiniteValue& g) {
    if (const std::optional<Value> plain = g.as_short(store_)) return put(spelling_of(*plain));
    format_ = 3;
    put(to_text(store_, InfiniteValue(store_, g.number(), g.heap()), Notation::ascii));
    if (!g.rest().is_zero()) put(" + " + spelling_of(g.rest()));
  }

  void write_other(const Object& object, std::size_t depth) {
    if (const auto* set = object.as<SetEntity>()) {
      put("set(");
      write_result(set->keys(), depth + 1);
      put(")");
    } else if (const auto* map = object.as<MapEntity>()) {
      put(map->size() == 0 ? "[=>" : "[");
      for (std::size_t entry = 0; entry < map->size(); ++entry) {
        if (entry > 0) put(", ");
        write_result(map->keys().items()[entry], depth + 1);
        put(" => ");
        write_result(map->value_list().items()[entry], depth + 1);
      }
      put("]");
    } else if (const auto* savable = object.as<Savable>()) {
      format_ = 3;
      put(savable->saved_text(engine_, [&](std::string_view text) { return define("g", text); }));
    } else {
      const std::string text =
          object.is_function() ? "" : form_text(engine_, object, Notation::ascii);
      const Builtin* maker = registry_.find(std::string_view(text).substr(0, text.find('(')));
      if (maker == nullptr || !maker->is_literal) {
        reject(engine_, Notation::ascii, "what is saved",
               "a game, a number, a string, true, false, a player, a direction, a grid, a graph, a "
               "misere form, genus or quotient, or a list, a set or a map of these",
               object);
      }
      put(text);
    }
  }

  const std::string& spelling_of(loopy::Form g) {
    engine_.guard().poll();
    if (const auto known = spellings_.find(g); known != spellings_.end()) return known->second;
    const Leaf* leaf = g.is_short() ? store_.as_leaf(g.value()) : nullptr;
    std::string text = leaf != nullptr ? text_of_leaf(*leaf) : text_of_form(g);
    if (leaf == nullptr || text.size() > longest_unnamed) text = define("g", text);
    return spellings_[g] = std::move(text);
  }

  // 2*3 reads as 2 + *3, but outside a form it draws a note.
  std::string text_of_leaf(const Leaf& leaf) {
    if (leaf.number.is_zero() || !leaf.ups.is_zero() || leaf.nimber <= 1) {
      return to_text(store_, store_.leaf(leaf), Notation::ascii);
    }
    return to_text(leaf.number, Notation::ascii) + " + " +
           to_text(store_, store_.nimber(leaf.nimber), Notation::ascii);
  }

  std::string text_of_form(loopy::Form g) {
    if (!g.is_short()) {
      return in_braces(store_, g, Notation::ascii,
                       [&](loopy::Form option) { return spelling_of(option); });
    }
    PerPlayer<std::string> sides;
    for (const Player player : players) {
      for (const Value option : listed_options(store_, g.value(), player)) {
        if (!sides[player].empty()) sides[player] += ", ";
        sides[player] += spelling_of(option);
      }
    }
    return "{" + sides.left + " | " + sides.right + "}";
  }

  Engine& engine_;
  Store& store_;
  const Registry& registry_;
  std::size_t format_ = 1;  // the oldest that will do
  std::unordered_map<loopy::Form, std::string, Hash> spellings_;
  std::size_t names_ = 0;
  std::string definitions_;
  std::string result_;
};

}  // namespace

std::string saved_script(Engine& engine, const Registry& registry, const Object& object) {
  return SavedScript(engine, registry).text_of(object);
}

std::size_t saved_format(std::string_view text, std::string_view path) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  if (!text.starts_with(format_line_start)) return 0;
  text.remove_prefix(format_line_start.size());
  const std::string_view digits =
      text.substr(0, 20).substr(0, text.find_first_not_of("0123456789"));
  const std::optional<std::size_t> format =
      Integer::parse(digits).value_or(0).as_size(newest_format);
  if (!format) {
    throw Error(
        fmt::format("{} was saved in format {} by a newer Upstar; this one reads formats up "
                    "to {}",
                    path, digits, newest_format));
  }
  return *format;
}

}  // namespace upstar
