#include "lang/runtime/printing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/analysis.hpp"
#include "lang/runtime/boxes.hpp"
#include "lang/runtime/convert.hpp"
#include "lang/runtime/entity.hpp"
#include "lang/runtime/sequences.hpp"
#include "values/support/text.hpp"

namespace upstar {
namespace {

enum class GamesAs : std::uint8_t { values, values_within_reach, known_values, forms };

// Writes until the text has more than `most` characters, so its cost is bounded by that.
class Printer {
 public:
  Printer(Engine& engine, Notation notation, GamesAs games, std::size_t most = SIZE_MAX)
      : engine_(engine), notation_(notation), games_(games), most_(most) {}

  bool is_full() const { return characters_ > most_; }
  std::string take() { return std::move(text_); }

  void write(const Object& object) {
    engine_.guard().poll();
    if (object.is_list()) {
      write_list(object);
    } else if (object.is_string()) {
      write_quoted(object.text());
    } else if (object.is_game()) {
      write_game(object);
    } else {
      put(word_for(object));
    }
  }

 private:
  void put(std::string_view piece) {
    append_text(engine_.guard(), text_, piece);
    characters_ += character_count(piece);
  }

  std::string word_for(const Object& object) {
    if (object.is_entity()) return object.box<Entity>().text(engine_, notation_);
    if (object.is(Object::Kind::boolean)) return object.boolean() ? "true" : "false";
    if (object.is(Object::Kind::player)) return object.player() == Player::left ? "left" : "right";
    return "nothing";
  }

  void write_list(const Object& list) {
    if (list.is(Object::Kind::range) && most_ == SIZE_MAX) {
      require_room(engine_.guard(), length_of(list), std::string_view("0, ").size());
    }
    put("[");
    std::string_view separator;
    for (Cursor cursor(list); !is_full() && cursor.has_next(); separator = ", ") {
      put(separator);
      write_item(cursor.next());
    }
    put("]");
  }

  void write_item(const Object& item) {
    if (!item.is_entity()) return write(item);
    engine_.guard().poll();
    put(item.box<Entity>().item_text(engine_, notation_));
  }

  void write_quoted(std::string_view text) {
    put("\"");
    while (!text.empty() && !is_full()) {
      engine_.guard().poll();
      const std::string_view character = leading_character(text);
      const std::string escape = escape_for(character);
      put(escape.empty() ? character : escape);
      text.remove_prefix(character.size());
    }
    put("\"");
  }

  void write_game(const Object& game) {
    if (game.is_number()) {
      put(to_text(game.number(), notation_));
    } else if (games_ == GamesAs::forms) {
      put(position_of(engine_, game)->form(engine_, notation_));
    } else if (game.is(Object::Kind::move)) {
      put(to_text(engine_, game.box<MoveBox>().content, notation_));
    } else if (games_ == GamesAs::known_values && game.is(Object::Kind::position) &&
               !game.box<PositionBox>().content->known_value()) {
      put(in_notation("…", notation_));
    } else if (games_ == GamesAs::values_within_reach &&
               !position_of(engine_, game)->is_value_within_reach(engine_)) {
      put(brief_form(engine_, *position_of(engine_, game), notation_, room()));
      put(" (too large to find its value quickly)");
    } else {
      write_value(value_of(engine_, game));
    }
  }

  void write_value(Value g) {
    Store& store = engine_.store();
    if (most_ == SIZE_MAX) {
      put(to_text(store, g, notation_));
    } else if (const auto text = text_within(store, g, notation_, room())) {
      put(*text);
    } else {
      put(brief_text(store, g, notation_, std::min(room(), longest_cut_value)));
      characters_ = SIZE_MAX / 2;
    }
  }

  std::size_t room() const { return is_full() ? 0 : most_ - characters_; }

  static constexpr std::size_t longest_cut_value = 2000;

  Engine& engine_;
  Notation notation_;
  GamesAs games_;
  std::size_t most_;
  std::string text_;
  std::size_t characters_ = 0;
};

std::string printed(Engine& engine, const Object& object, Notation notation, GamesAs games,
                    std::size_t most = SIZE_MAX) {
  Printer printer(engine, notation, games, most);
  printer.write(object);
  return printer.is_full() ? shortened(printer.take(), most, notation) : printer.take();
}

std::string summary_of(Engine& engine, const Object& object, Notation notation) {
  constexpr std::size_t sample = 60;
  constexpr std::string_view advice = "too long to print; str(x) gives all of it";
  if (object.is_list()) {
    return fmt::format("a list of {}, {} ({})", counted(length_of(object), "item"),
                       preview(engine, object, notation, sample), advice);
  }
  if (object.is_number() || object.is(Object::Kind::move)) {
    return fmt::format("a {} that starts {} ({})", object.is_number() ? "number" : "move",
                       preview(engine, object, notation, sample), advice);
  }
  return fmt::format("{} ({}, and save(file, x) writes it compactly)",
                     summary(engine.store(), value_of(engine, object), notation), advice);
}

}  // namespace

std::string full_text(Engine& engine, const Object& object, Notation notation) {
  if (object.is_string()) return std::string(object.text());
  return printed(engine, object, notation, GamesAs::values);
}

std::string shown_text(Engine& engine, const Object& object, Notation notation, std::size_t most) {
  if (!object.is_list() && !object.is_game()) return full_text(engine, object, notation);
  Printer printer(engine, notation, GamesAs::values, most);
  printer.write(object);
  if (!printer.is_full()) return printer.take();
  return summary_of(engine, object, notation == Notation::latex ? Notation::book : notation);
}

std::string brief_text(Engine& engine, const Object& object, Notation notation, std::size_t most) {
  return printed(engine, object, notation, GamesAs::values_within_reach, most);
}

std::string preview(Engine& engine, const Object& object, Notation notation, std::size_t most) {
  return printed(engine, object, notation, GamesAs::known_values, most);
}

std::string form_text(Engine& engine, const Object& object, Notation notation) {
  return printed(engine, object, notation, GamesAs::forms);
}

}  // namespace upstar
