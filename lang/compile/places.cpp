#include "lang/syntax/places.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lang/compile/compiler.hpp"
#include "values/support/text.hpp"

// Assigning an item, and unpacking a list.
namespace upstar {
namespace {

// One `[i]` of `xs[i][j] = e`.
struct Subscript {
  const Node* index;
  Site site;
};

// `whole[indices...] = item`. A throw leaves `whole` equal to what it was.
void set_inside(Interpreter& interpreter, Object& whole, std::span<const Subscript> subscripts,
                const Object* indices, const Object& item) {
  interpreter.at(subscripts.front().site);
  interpreter.guard().poll();
  const auto set = [&](const Object& changed) {
    if (type_of(whole).set_item(interpreter, whole, *indices, changed)) return;
    interpreter.reject("what has an item assigned", "a list, a string or a map", whole);
  };
  if (subscripts.size() == 1) return set(item);
  if (Object* inner = type_of(whole).own_item(interpreter, whole, *indices, item)) {
    return set_inside(interpreter, *inner, subscripts.subspan(1), indices + 1, item);
  }
  Object inner = checked_item(interpreter, whole, *indices);
  set_inside(interpreter, inner, subscripts.subspan(1), indices + 1, item);
  interpreter.at(subscripts.front().site);
  set(inner);
}

// A string is not taken apart: `for [k, x] in m` would then split a key of two letters in silence.
Cursor unpacked(Interpreter& interpreter, const Object& object, std::size_t count) {
  std::optional<Object> items =
      object.is_string() ? std::nullopt : type_of(object).items(interpreter.engine(), object);
  if (items && capped_length(*items) == count) return Cursor(*std::move(items));
  throw Error(fmt::format(
      "what is unpacked here must be a list of {}, not {}{}", counted(count, "item"),
      interpreter.describe(object),
      !items && count == 2 ? "; for the pairs of a map, write zip(keys(m), values(m))" : ""));
}

Receiver name_receiver(Target name) {
  return [name](Frame& frame, Object object) { name.place(frame) = std::move(object); };
}

}  // namespace

const Action* Compiler::lower(const syntax::AssignParts& assign, Site site) {
  if (std::holds_alternative<syntax::Index>(assign.place->node)) {
    program_.last_change_in_place = site.span;
  }
  Receiver receive = receiver(*assign.place, [this](const syntax::Expression& part) {
    const auto* name = std::get_if<syntax::Name>(&part.node);
    return name != nullptr ? name_receiver(target(*name)) : item_receiver(part);
  });
  return action([receive = std::move(receive), value = expression(*assign.value)](Frame& frame) {
    receive(frame, value->get(frame));
    return Flow::onward;
  });
}

Receiver Compiler::receiver(const syntax::Expression& place,
                            const std::function<Receiver(const syntax::Expression&)>& to_part) {
  interpreter_.guard().poll();
  const auto* list = std::get_if<syntax::List>(&place.node);
  if (list == nullptr) return to_part(place);
  std::vector<Receiver> parts;
  parts.reserve(list->items.size());
  for (const syntax::Expression* item : list->items) parts.push_back(receiver(*item, to_part));
  return [parts = std::move(parts), site = site_of(place.span)](Frame& frame, const Object& whole) {
    frame.interpreter.at(site);
    frame.interpreter.guard().poll();
    Cursor cursor = unpacked(frame.interpreter, whole, parts.size());
    for (const Receiver& receive : parts) receive(frame, cursor.next());
  };
}

Receiver Compiler::item_receiver(const syntax::Expression& place) {
  const syntax::Expression& root = *syntax::root_of_place(place);
  const Target name = target(std::get<syntax::Name>(root.node));
  std::vector<Subscript> subscripts;
  for (const syntax::Expression* part = &place; part != &root;) {
    const auto& [subject, index] = std::get<syntax::Index>(part->node);
    subscripts.push_back({expression(*index), site_of(part->span)});
    part = subject;
  }
  std::ranges::reverse(subscripts);
  return [name, use = expression(root), subscripts](Frame& frame, const Object& item) {
    const SlotStack::Slots indices(frame.interpreter.slots(), subscripts.size());
    Object* index = indices.start();
    for (const Subscript& subscript : subscripts) *index++ = subscript.index->get(frame);
    Object& whole = name.place(frame);
    if (!whole.is(Object::Kind::unset)) {
      return set_inside(frame.interpreter, whole, subscripts, indices.start(), item);
    }
    // This is an error, unless the name is a built-in's, as `args` is.
    Object builtin = use->get(frame);
    set_inside(frame.interpreter, builtin, subscripts, indices.start(), item);
    whole = std::move(builtin);
  };
}

Receiver Compiler::loop_receiver(const syntax::Expression& pattern, Binding::Kind kind,
                                 std::size_t& bindings) {
  return receiver(pattern, [&](const syntax::Expression& part) -> Receiver {
    const auto& name = std::get<syntax::Name>(part.node);
    ++bindings;
    if (kind == Binding::Kind::comprehension) {
      return name_receiver({.slot = resolver_.enter_binding(name.text, kind)});
    }
    const Target variable = target(name);
    return [variable, round = resolver_.enter_binding(name.text, kind)](Frame& frame, Object item) {
      variable.place(frame) = frame.slots[round] = std::move(item);
    };
  });
}

}  // namespace upstar
