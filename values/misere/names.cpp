#include "values/misere/names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <variant>

#include "values/support/text.hpp"

namespace upstar::misere {
namespace {

constexpr std::string_view plain_marks = "0123456789()";
constexpr auto raised_marks =
    std::to_array<std::string_view>({"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹", "⁽", "⁾"});

using Piece = std::variant<std::string, Form>;
using Pieces = std::vector<Piece>;

// Replaces each form by its pieces until only text is left.
std::string spelt_out(Guard& guard, Pieces start, std::size_t most,
                      const std::function<Pieces(Form)>& pieces_of) {
  std::string text;
  Pieces pending = std::move(start);
  std::ranges::reverse(pending);
  while (!pending.empty() && text.size() <= most) {
    guard.poll();
    const Piece piece = std::move(pending.back());
    pending.pop_back();
    if (const auto* letters = std::get_if<std::string>(&piece)) {
      if (text.size() + letters->size() > text.capacity()) guard.require_memory(text.size(), 2);
      text += *letters;
    } else {
      const Pieces inner = pieces_of(std::get<Form>(piece));
      pending.insert(pending.end(), inner.rbegin(), inner.rend());
    }
  }
  return text;
}

std::string nimber_text(std::uint32_t size, Notation notation) {
  if (size == 0) return "0";
  const std::string star = notation == Notation::latex ? "{\\ast}" : "*";
  return size == 1 ? star : star + std::to_string(size);
}

}  // namespace

std::string braces_text(const FormStore& store, Form g, Notation notation, std::size_t most) {
  const std::string escape = notation == Notation::latex ? "\\" : "";
  return spelt_out(store.guard(), {g}, most, [&](Form form) -> Pieces {
    if (store.is_nim_heap(form)) return {nimber_text(store.birthday(form), notation)};
    Pieces pieces;
    for (const Form option : store.shown_options(form)) {
      pieces.emplace_back(pieces.empty() ? escape + "{" : ",");
      pieces.emplace_back(option);
    }
    pieces.emplace_back(escape + "}");
    return pieces;
  });
}

std::string conway_name(const FormStore& store, Form g, Notation notation, std::size_t most) {
  const auto side_by_side = [&](Form form) {
    const Forms options = store.shown_options(form);
    return Pieces(options.begin(), options.end());
  };
  const bool is_row = !store.is_nim_heap(g) && store.options(g).size() > 1;
  return spelt_out(store.guard(), is_row ? side_by_side(g) : Pieces{g}, most, [&](Form form) {
    const std::uint32_t size = store.birthday(form);
    if (store.is_nim_heap(form)) {
      return Pieces{size < 10 ? std::to_string(size) : fmt::format("[{}]", size)};
    }
    Pieces pieces = side_by_side(form);
    if (pieces.size() > 1) pieces.emplace(pieces.begin(), "(");
    pieces.emplace_back(pieces.size() > 1 ? ")" : notation == Notation::book ? "₊" : "#");
    return pieces;
  });
}

std::string raised(std::string_view digits, Notation notation) {
  if (notation == Notation::ascii) return fmt::format("^{}", digits);
  if (notation == Notation::latex) return fmt::format("^{{{}}}", digits);
  std::string text;
  for (const char digit : digits) text += raised_marks.at(plain_marks.find(digit));
  return text;
}

std::string lowered(std::string_view text) {
  std::string plain;
  for (bool was_raised = false; !text.empty();) {
    const std::string_view character = leading_character(text);
    const auto place =
        static_cast<std::size_t>(std::ranges::find(raised_marks, character) - raised_marks.begin());
    const bool is_raised = place < raised_marks.size();
    if (is_raised && !was_raised) plain += '^';
    plain += is_raised ? plain_marks.substr(place, 1) : character;
    text.remove_prefix(character.size());
    was_raised = is_raised;
  }
  return plain;
}

}  // namespace upstar::misere
