#include <fmt/format.h>

#include <cstdlib>

#include "lang/runtime/convert.hpp"
#include "lang/runtime/grid_entity.hpp"
#include "lang/runtime/interpreter.hpp"

namespace upstar {

Object DirectionEntity::of(const Integer& down, const Integer& across) {
  constexpr int longest = 1'000'000;
  if (down < -longest || down > longest || across < -longest || across > longest) {
    throw Error(fmt::format("a direction may go at most {} squares each way", longest));
  }
  return Object::make<DirectionEntity>(
      boards::Direction{static_cast<int>(down.word()), static_cast<int>(across.word())});
}

void DirectionEntity::write(Printer& out, const Object& /*self*/) const {
  const auto [down, across] = step_;
  if (out.notation() == Notation::latex) return out.put(fmt::format("({}, {})", down, across));
  // A name can be hidden by the user's own, and a saved value has only calls.
  if (std::abs(down) + std::abs(across) != 1 || out.style() == Printer::Style::form) {
    return out.put(fmt::format("direction({}, {})", down, across));
  }
  if (down != 0) return out.put(down < 0 ? "north" : "south");
  out.put(across < 0 ? "west" : "east");
}

std::optional<Object> DirectionEntity::apply(Interpreter& interpreter, syntax::Infix operation,
                                             const Object& a, const Object& b) const {
  Engine& engine = interpreter.engine();
  const bool is_second = b.is_entity() && &b.box<Entity>() == this;
  const Object& other = is_second ? a : b;
  if (operation == syntax::Infix::multiply) {
    const std::optional<Integer> times = integer_of(engine, other);
    if (!times) return std::nullopt;
    return of(*times * step_.down, *times * step_.across);
  }
  const bool subtracts = operation == syntax::Infix::subtract && is_second;
  if (operation != syntax::Infix::add && !subtracts) return std::nullopt;
  const boards::Direction step = subtracts ? -step_ : step_;
  if (const std::optional<Square> square = square_of(engine, other)) {
    return object_of(engine, *square + step);
  }
  const auto* direction = other.as<DirectionEntity>();
  if (direction == nullptr) return std::nullopt;
  return of(step.down + direction->step_.down, step.across + direction->step_.across);
}

std::optional<Object> DirectionEntity::apply_prefix(Interpreter& /*interpreter*/,
                                                    syntax::Prefix operation,
                                                    const Object& /*self*/) const {
  if (operation != syntax::Prefix::negative) return std::nullopt;
  return Object::make<DirectionEntity>(-step_);
}

}  // namespace upstar
