#pragma once

#include <optional>

#include "games/explain/step.hpp"
#include "lang/runtime/object.hpp"

namespace upstar {

// For an entity that can be explained however it was come by.
class HasWorking {
 public:
  virtual Explanation working(Engine& engine, Notation notation) const = 0;

  // Why it is equal to the other object, or is not.
  virtual std::optional<Step> equality(Engine& /*engine*/, const Object& /*other*/,
                                       Notation /*notation*/) const {
    return std::nullopt;
  }

 protected:
  ~HasWorking() = default;
};

// What either object has to say of their equality.
inline std::optional<Step> step_on_equality(Engine& engine, const Object& a, const Object& b,
                                            Notation notation) {
  if (const auto* own = a.as<HasWorking>()) return own->equality(engine, b, notation);
  if (const auto* own = b.as<HasWorking>()) return own->equality(engine, a, notation);
  return std::nullopt;
}

}  // namespace upstar
