#include "lang/runtime/loopy_objects.hpp"

#include <fmt/format.h>

#include "games/analysis.hpp"
#include "games/loopy.hpp"
#include "lang/runtime/boxes.hpp"
#include "lang/runtime/convert.hpp"
#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/printing.hpp"
#include "values/loopy/notation.hpp"
#include "values/loopy/values.hpp"

namespace upstar {
namespace {

bool is_loopy_value_within_reach(Engine& engine, const Position& g) {
  try {
    const Guard::Allowance allowance(engine.guard());
    loopy_value(engine, g);
    return true;
  } catch (const TooCostly&) {
    return false;
  }
}

}  // namespace

Object loopy_object(const Store& store, loopy::Game g) {
  const std::optional<Value> plain = g.short_value();
  return plain ? Object(store, *plain) : Object(loopy_position(g));
}

Object loopy_object(Store& store, loopy::Form g) { return loopy_object(store, value_of(store, g)); }

bool is_written_loopy(const Object& object) {
  if (object.is(Object::Kind::move)) return is_loopy(*object.box<MoveBox>().content.result);
  return object.is(Object::Kind::position) && is_loopy(*object.box<PositionBox>().content);
}

std::optional<loopy::Game> value_with_loop(Engine& engine, const Object& object) {
  if (!is_written_loopy(object)) return std::nullopt;
  const loopy::Game g = loopy_value(engine, *position_of(engine, object));
  return g.short_value() ? std::nullopt : std::optional(g);
}

loopy::Game loopy_value_of(const Interpreter& interpreter, const Object& object,
                           std::string_view role) {
  return loopy_value(interpreter.engine(), *interpreter.position(object, role));
}

Object with_sides(const Interpreter& interpreter, const Object& onside, const Object& offside) {
  if (onside.is(Object::Kind::boolean) || offside.is(Object::Kind::boolean)) {
    throw Error("`&` joins an onside to an offside; to join conditions, write `and`");
  }
  Store& store = interpreter.engine().store();
  const loopy::Game s = loopy_value_of(interpreter, onside, "an onside");
  return loopy_object(
      store, loopy::with_sides(store, s, loopy_value_of(interpreter, offside, "an offside")));
}

loopy::Game tiny_or_miny(Store& store, loopy::Game g, bool is_miny) {
  return is_miny ? negate(store, tiny(store, g)) : tiny(store, g);
}

std::string loopy_description(Engine& engine, const Object& self, Notation notation) {
  const PositionPtr g = position_of(engine, self);
  if (!is_loopy_value(*g)) return "a loopy game";
  return brief_text(engine.store(), loopy_value(engine, *g), notation, sample_characters);
}

void write_loopy(Printer& out, const Object& self) {
  Engine& engine = out.engine();
  const PositionPtr g = position_of(engine, self);
  if (out.style() == Printer::Style::preview && !is_loopy_value(*g)) {
    out.put(in_notation("…", out.notation()));
  } else if (out.style() == Printer::Style::brief && !is_loopy_value_within_reach(engine, *g)) {
    out.put(brief_form(engine, *g, out.notation(), out.room()));
    out.put(" (too large to find its value quickly)");
  } else if (!out.is_bounded()) {
    out.put(to_text(engine.store(), loopy_value(engine, *g), out.notation()));
  } else {
    // A text that is cut is longer than the room, by its ellipsis, and so fills the printer.
    out.put(brief_text(engine.store(), loopy_value(engine, *g), out.notation(), out.room()));
  }
}

std::string loopy_summary(Store& store, loopy::Game g, Notation notation) {
  return fmt::format("a loopy game with the outcome {}, which starts {}",
                     letter_of(outcome(store, g)),
                     brief_text(store, g, notation, sample_characters));
}

std::uint64_t loopy_hash(Store& store, loopy::Game g) {
  // Sides that are no stoppers may be equal with different graphs.
  const auto hash = [&](loopy::Form side) { return is_stopper(store, side) ? side.hash() : 1; };
  return mix(hash(g.onside), hash(g.offside));
}

}  // namespace upstar
