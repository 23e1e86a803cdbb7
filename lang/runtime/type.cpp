#include "lang/runtime/type.hpp"

#include <fmt/format.h>

#include "lang/runtime/builtin_types.hpp"
#include "lang/runtime/comparison.hpp"
#include "lang/runtime/entity.hpp"
#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/sequences.hpp"
#include "values/support/text.hpp"

namespace upstar {

const Type& type_of(const Object& object) {
  using Kind = Object::Kind;
  switch (object.kind()) {
    case Kind::boolean:
      return boolean_type();
    case Kind::player:
      return player_type();
    case Kind::integer:
    case Kind::number:
      return number_type();
    case Kind::value:
    case Kind::position:
      return game_type();
    case Kind::move:
      return move_type();
    case Kind::short_string:
    case Kind::string:
      return string_type();
    case Kind::list:
    case Kind::range:
      return list_type();
    case Kind::closure:
    case Kind::function:
    case Kind::entity:
      return object.box<Entity>();
    default:
      return nothing_type();
  }
}

std::string Type::description(Engine& /*engine*/, const Object& /*self*/,
                              Notation /*notation*/) const {
  return std::string(noun());
}

std::optional<std::string> Type::summary(Engine& engine, const Object& self,
                                         Notation notation) const {
  const std::optional<Integer> count = length(engine, self);
  if (!count) return std::nullopt;
  return fmt::format("{} of {}, {} ({})", noun(), counted(*count, "item"),
                     preview(engine, self, notation, sample_characters), too_long_advice);
}

std::optional<Relation> Type::compare(Interpreter& /*interpreter*/, const Object& /*a*/,
                                      const Object& /*b*/) const {
  return std::nullopt;
}

std::optional<Object> Type::apply(Interpreter& /*interpreter*/, syntax::Infix /*operation*/,
                                  const Object& /*a*/, const Object& /*b*/) const {
  return std::nullopt;
}

std::optional<Object> Type::apply_prefix(Interpreter& /*interpreter*/, syntax::Prefix /*operation*/,
                                         const Object& /*self*/) const {
  return std::nullopt;
}

PositionPtr Type::position(Engine& /*engine*/, const Object& /*self*/) const { return nullptr; }

std::optional<Object> Type::items(Engine& /*engine*/, const Object& /*self*/) const {
  return std::nullopt;
}

std::optional<Integer> Type::length(Engine& engine, const Object& self) const {
  const std::optional<Object> sequence = items(engine, self);
  return sequence ? std::optional(length_of(*sequence)) : std::nullopt;
}

std::optional<bool> Type::contains(Interpreter& interpreter, const Object& self,
                                   const Object& item) const {
  Engine& engine = interpreter.engine();
  std::optional<Object> sequence = items(engine, self);
  if (!sequence) return std::nullopt;
  for (Cursor cursor(*std::move(sequence)); cursor.has_next();) {
    engine.guard().poll();
    if (are_equal(engine, item, cursor.next())) return true;
  }
  return false;
}

std::optional<Object> Type::item(Interpreter& /*interpreter*/, const Object& /*self*/,
                                 const Object& /*index*/) const {
  return std::nullopt;
}

bool Type::set_item(Interpreter& /*interpreter*/, Object& /*self*/, const Object& /*index*/,
                    const Object& /*item*/) const {
  return false;
}

Object* Type::own_item(Interpreter& /*interpreter*/, Object& /*self*/, const Object& /*index*/,
                       const Object& /*part*/) const {
  return nullptr;
}

}  // namespace upstar
