#include "games/positions/composite.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/analysis.hpp"
#include "games/infinite.hpp"
#include "games/long_form.hpp"

namespace upstar {
namespace positions {
namespace {

const Composite* as_composite(const Position& g) {
  return g.shape() == Shape::other ? nullptr : &as<Composite>(g);
}

// Slower, but it also finds those of Shape::other, which print as calls.
const Composite* as_any_composite(const Position& g) {
  return g.shape() == Shape::other ? dynamic_cast<const Composite*>(&g) : &as<Composite>(g);
}

Theory theory_of(Shape shape, const Positions& members) {
  Theory theory = shape == Shape::loopy_form ? Theory::loopy : Theory::short_game;
  for (const PositionPtr& member : members) theory = combined(theory, member->theory());
  return theory;
}

Binding binding_of(const Surreal& x) {
  return x.is_finite_sum() && x.numerator().size() > 1 ? Binding::sum : Binding::product;
}

// 1+tiny(2) would read back as a sum, which has more moves than the canonical form.
bool reads_as_sum(std::string_view text) {
  for (std::size_t at = text.find('+'); at != std::string_view::npos; at = text.find('+', at + 1)) {
    if (!text.substr(at).starts_with("+-")) return true;
  }
  return false;
}

}  // namespace

void FormText::put(std::string_view piece) {
  if (is_full()) return;
  text_ += piece;
  characters_ += character_count(piece);
}

void FormText::put(const Position& g, Binding needed) {
  if (is_full()) return;
  engine_.guard().poll();
  if (const auto* long_form = dynamic_cast<const HasLongForm*>(&g)) {
    return put(long_form->start_of_form(engine_, notation_, most_));
  }
  const Composite* composite = as_any_composite(g);
  if (const Surreal* x = infinite::plain_number_of(g); x != nullptr && needed > binding_of(*x)) {
    return put("(" + g.form(engine_, notation_) + ")");
  }
  if (composite == nullptr) return put(g.form(engine_, notation_));
  const bool is_bracketed = composite->binding() < needed;
  if (is_bracketed) put("(");
  composite->write(*this, is_bracketed ? Binding::sum : needed);
  if (is_bracketed) put(")");
}

void FormText::put(Value g, Binding needed) {
  Store& store = engine_.store();
  put_value(
      most_ == SIZE_MAX ? to_text(store, g, notation_) : brief_text(store, g, notation_, most_),
      needed);
}

void FormText::put_value(const std::string& text, Binding needed) {
  if (reads_as_sum(text)) return put("value(" + text + ")");
  const bool is_bracketed = needed > Binding::product && !text.starts_with('{');
  put(is_bracketed ? "(" + text + ")" : text);
}

Composite::Composite(Shape shape, Positions members)
    : Position(theory_of(shape, members), shape), members_(std::move(members)) {
  if (shape == Shape::braces || shape == Shape::ordinal_sum || shape == Shape::loopy_form) return;
  for (const PositionPtr& member : members_) {
    const Composite* inner = as_composite(*member);
    sum_size_ =
        std::min(sum_size_ + (inner != nullptr ? inner->sum_size_ : 1), largest_small_sum + 1);
  }
}

// A plain destructor would recurse once for each level of nesting. Sums and braces are too common
// to pay for the slower test: they leave a call to take apart all that is under it.
Composite::~Composite() {
  const auto find = shape() == Shape::other ? as_any_composite : as_composite;
  while (!members_.empty()) {
    const PositionPtr member = std::move(members_.back());
    members_.pop_back();
    if (const Composite* dying = member.use_count() == 1 ? find(*member) : nullptr) {
      for (PositionPtr& inner : dying->members_) members_.push_back(std::move(inner));
      dying->members_.clear();
    }
  }
}

std::string Composite::form(Engine& engine, Notation notation) const {
  FormText text(engine, notation, SIZE_MAX);
  write(text, Binding::sum);
  return text.take();
}

// The members' identities stand for them, so a key does not grow with depth.
std::string Composite::identity_key(Engine& engine) const {
  std::string key = static_cast<char>(shape()) + detail() + ' ';
  for (const PositionPtr& member : members_) member->identity(engine).append_to(key);
  return key;
}

std::optional<bool> Composite::impartiality(Engine& engine) const {
  return std::ranges::all_of(
      members_, [&](const PositionPtr& member) { return member->is_impartial(engine); });
}

std::string choice_of(std::size_t index, std::size_t count) {
  return count == 1 ? "make the only move" : fmt::format("choose option {}", index + 1);
}

}  // namespace positions

std::span<const PositionPtr> members_of(const Position& g) {
  const positions::Composite* composite = positions::as_composite(g);
  return composite != nullptr ? std::span(composite->members()) : std::span<const PositionPtr>();
}

std::string brief_form(Engine& engine, const Position& g, Notation notation, std::size_t most) {
  positions::FormText text(engine, notation, most);
  text.put(g);
  return shortened(text.take(), most, notation);
}

std::string in_component(std::size_t index, std::string_view action) {
  return fmt::format("in component {}, {}", index + 1, action);
}

std::string in_one_copy(std::string_view action) { return fmt::format("in one copy, {}", action); }

std::string playing_as(Player player, std::string_view action) {
  return fmt::format("playing as {}, {}", name_of(player), action);
}

}  // namespace upstar
