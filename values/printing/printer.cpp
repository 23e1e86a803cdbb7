#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "values/notation.hpp"
#include "values/operations.hpp"
#include "values/printing/shape.hpp"
#include "values/printing/symbols.hpp"

namespace upstar {
namespace {

using printing::Shape;
using printing::shape_of;
using printing::Symbols;

std::string superscript(std::size_t n) {
  constexpr std::array digits = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  return (n >= 10 ? superscript(n / 10) : "") + digits[n % 10];
}

// Writes until the text is whole or has passed `most` characters.
class Printer {
 public:
  Printer(Store& store, Notation notation, std::size_t most)
      : store_(store), notation_(notation), symbols_(printing::symbols_of(notation)), most_(most) {}

  void write(Value g) {
    if (is_full()) return;
    store_.guard().poll();
    const Shape shape = shape_of(store_, g);
    switch (shape.kind) {
      case Shape::Kind::leaf:
        return write_leaf(*store_.as_leaf(g));
      case Shape::Kind::tiny:
        return write_tiny(shape);
      case Shape::Kind::up_power:
      case Shape::Kind::up_sum:
        return write_up_family(shape);
      case Shape::Kind::plus_or_minus:
        return write_switch(listed_options(store_, g, Player::left));
      case Shape::Kind::braces:
        put(symbols_.opening);
        write_sides(g);
        put(symbols_.closing);
    }
  }

  bool is_full() const { return characters_ > most_; }
  std::string take() { return std::move(text_); }

 private:
  void put(std::string_view piece) {
    if (is_full()) return;
    text_ += piece;
    characters_ += character_count(piece);
  }

  // A bare 2^3 would read back as a power.
  void write_number_before(const Rational& x, bool is_before_counted_up) {
    if (x.is_zero()) return;
    put(to_text(x, notation_));
    if (is_before_counted_up && notation_ == Notation::ascii) put("+");
  }

  void write_leaf(const Leaf& leaf) {
    if (leaf.is_number()) return put(to_text(leaf.number, notation_));
    write_number_before(leaf.number, leaf.ups > 2);
    if (!leaf.ups.is_zero()) {
      const Player favoured = leaf.ups.sign() > 0 ? Player::left : Player::right;
      const Integer count = abs(leaf.ups);
      put(count == 2 ? symbols_.double_arrow[favoured] : symbols_.arrow[favoured]);
      if (count > 2) put(count.to_string());
    }
    if (!leaf.nimber.is_zero()) put(symbols_.star);
    if (leaf.nimber > 1) put(leaf.nimber.to_string());
  }

  void write_tiny(const Shape& shape) {
    if (!shape.number.is_zero()) {
      write(shape.number);
      // In TeX a tiny has its own sign, and the book writes no other.
      if (notation_ != Notation::latex) put("+");
    }
    put(symbols_.tiny_opening[shape.favoured]);
    write(shape.subscript);
    put(symbols_.tiny_closing);
  }

  void write_up_family(const Shape& shape) {
    write_number_before(*store_.as_number(shape.number), shape.favoured == Player::left);
    put(symbols_.arrow[shape.favoured]);
    const bool is_power = shape.kind == Shape::Kind::up_power;
    const std::string order =
        is_power ? std::to_string(shape.order) : fmt::format("[{}]", shape.order);
    if (notation_ == Notation::latex) {
      put("^{" + order + "}");
    } else if (is_power) {
      put(notation_ == Notation::book ? superscript(shape.order) : "<" + order + ">");
    } else {
      put(order);
    }
    if (shape.has_star) put(symbols_.star);
  }

  void write_switch(Values options) {
    put(symbols_.plus_or_minus);
    const Leaf* leaf = store_.as_leaf(options[0]);
    const bool is_one_symbol =
        leaf != nullptr && leaf->nimber.is_zero() && (leaf->is_number() || leaf->number.is_zero());
    if (options.size() > 1) {
      put(symbols_.opening);
      write_list(options);
      put(symbols_.closing);
    } else if (is_one_symbol || shape_of(store_, options[0]).kind == Shape::Kind::braces) {
      write(options[0]);
    } else {
      put("(");
      write(options[0]);
      put(")");
    }
  }

  void write_sides(Value g) {
    for (const Player player : players) {
      if (is_full()) return;
      const Values options = listed_options(store_, g, player);
      if (printing::is_inlined(store_, options)) {
        write_sides(options[0]);
      } else {
        write_list(options);
      }
      if (player == Player::left) put(printing::bars(shape_of(store_, g).bars, notation_));
    }
  }

  void write_list(Values options) {
    for (const Value option : options) {
      if (option != options.front()) put(",");
      write(option);
    }
  }

  Store& store_;
  Notation notation_;
  const Symbols& symbols_;
  std::size_t most_;
  std::string text_;
  std::size_t characters_ = 0;
};

}  // namespace

std::string to_text(const Rational& x, Notation notation) {
  if (x.is_integer() || notation == Notation::ascii) return x.to_string();
  const bool has_glyph = x.is_dyadic() && x.exponent() <= 3;
  if (!has_glyph && notation == Notation::book) return x.to_string();

  const Integer whole = has_glyph ? abs(x).floor() : 0;
  const Rational fraction = abs(x) - whole;
  const std::string start = (x.sign() < 0 ? "-" : "") + (whole.is_zero() ? "" : whole.to_string());
  if (notation == Notation::latex) {
    return fmt::format(R"({}\frac{{{}}}{{{}}})", start, fraction.numerator().to_string(),
                       fraction.denominator().to_string());
  }
  constexpr std::array eighths = {"", "⅛", "¼", "⅜", "½", "⅝", "¾", "⅞"};
  return start + eighths[*(fraction * 8).numerator().as_size()];
}

std::string to_text(Store& store, Value g, Notation notation) {
  // Commas, bars and a string's spare room come to several bytes for each character counted.
  constexpr std::size_t bytes_each = 4;
  store.guard().require_memory(
      static_cast<std::uint64_t>(std::min(shape_of(store, g).least_length, 1e18)), bytes_each);
  return *text_within(store, g, notation, SIZE_MAX);
}

std::optional<std::string> text_within(Store& store, Value g, Notation notation, std::size_t most) {
  Printer printer(store, notation, most);
  printer.write(g);
  return printer.is_full() ? std::nullopt : std::optional(printer.take());
}

std::string brief_text(Store& store, Value g, Notation notation, std::size_t most) {
  Printer printer(store, notation, most);
  printer.write(g);
  return shortened(printer.take(), most, notation);
}

std::string summary(Store& store, Value g, Notation notation) {
  constexpr std::size_t shown = 40;
  if (store.as_leaf(g) != nullptr) {
    const std::string text = to_text(store, g, notation);
    return fmt::format("{} of {} characters, which starts {}",
                       store.as_number(g) != nullptr ? "a number" : "a value",
                       character_count(text), shortened(text, shown, notation));
  }
  const auto brief = [&](const Rational& x) {
    return shortened(to_text(x, notation), shown, notation);
  };
  return fmt::format("a game with {} distinct subpositions, born on day {}, with stops {} and {}",
                     subpositions(store, g).size(), brief(birthday(store, g)),
                     brief(store.stop(g, Player::left)), brief(store.stop(g, Player::right)));
}

bool has_name(Store& store, Value g) {
  const Shape::Kind kind = shape_of(store, g).kind;
  return kind != Shape::Kind::braces && kind != Shape::Kind::plus_or_minus;
}

}  // namespace upstar
