#include "lang/runtime/printing.hpp"

#include <algorithm>

#include "games/tex/characters.hpp"
#include "games/tex/prose.hpp"
#include "lang/runtime/scoped.hpp"
#include "lang/runtime/sequences.hpp"
#include "lang/runtime/type.hpp"

namespace upstar {
namespace {

std::string printed(Engine& engine, const Object& object, Notation notation, Printer::Style style,
                    std::size_t most = SIZE_MAX) {
  Printer printer(engine, notation, style, most);
  printer.write(object);
  return printer.is_full() ? shortened(printer.take(), most, notation) : printer.take();
}

}  // namespace

void Printer::put(std::string_view text) {
  append_text(engine_.guard(), text_, text);
  if (is_bounded()) characters_ += character_count(text);
}

void Printer::write(const Object& object) {
  engine_.guard().poll();
  const Scoped<std::size_t> deeper(depth_, depth_ + 1);
  const Type& type = type_of(object);
  const bool is_bare = type.sort() == Sort::list ||
                       (!is_nested() && (object.is_string() || type.sort() == Sort::word));
  if (notation_ != Notation::latex || type.has_latex() || is_bare) return type.write(*this, object);
  if (object.is_string()) return put(R"(\textrm{``{})" + tex::verbatim(object.text()) + "{}''}");
  Printer book(engine_, Notation::book, style_, is_bounded() ? room() : SIZE_MAX);
  book.depth_ = depth_;
  type.write(book, object);
  put(tex::formula(book.take()));
}

void Printer::write(Value g) {
  constexpr std::size_t longest_cut_value = 2000;
  Store& store = engine_.store();
  if (!is_bounded()) {
    put(to_text(store, g, notation_));
  } else if (const auto text = text_within(store, g, notation_, room())) {
    put(*text);
  } else {
    put(brief_text(store, g, notation_, std::min(room(), longest_cut_value)));
    characters_ = most_ + 1;
  }
}

void Printer::write_items(const Object& sequence) {
  if (sequence.is(Object::Kind::range) && !is_bounded()) {
    require_room(engine_.guard(), length_of(sequence), std::string_view("0, ").size());
  }
  std::string_view separator;
  for (Cursor cursor(sequence); !is_full() && cursor.has_next(); separator = ", ") {
    put(separator);
    write(cursor.next());
  }
}

std::string full_text(Engine& engine, const Object& object, Notation notation) {
  return printed(engine, object, notation, Printer::Style::full);
}

std::string shown_text(Engine& engine, const Object& object, Notation notation, std::size_t most) {
  Printer printer(engine, notation, Printer::Style::full, most);
  printer.write(object);
  if (!printer.is_full()) return printer.take();
  const Notation prose = notation == Notation::latex ? Notation::book : notation;
  std::optional<std::string> summary = type_of(object).summary(engine, object, prose);
  if (!summary) return full_text(engine, object, notation);
  return notation == Notation::latex ? tex::formula(*summary) : *std::move(summary);
}

std::string brief_text(Engine& engine, const Object& object, Notation notation, std::size_t most) {
  return printed(engine, object, notation, Printer::Style::brief, most);
}

std::string preview(Engine& engine, const Object& object, Notation notation, std::size_t most) {
  return printed(engine, object, notation, Printer::Style::preview, most);
}

std::string form_text(Engine& engine, const Object& object, Notation notation) {
  return printed(engine, object, notation, Printer::Style::form);
}

}  // namespace upstar
