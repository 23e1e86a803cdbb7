#pragma once

#include <utility>

#include "python/binding/turn.hpp"

namespace upstar::python {

// The inside of an upstar.Object.
struct Held {
  explicit Held(Object given) : object(std::move(given)) {}
  Held(const Held&) = delete;
  Held& operator=(const Held&) = delete;
  ~Held() { discard(object); }

  Object object;
};

// In the Python class that suits its type, and never converted. It needs a Turn.
nb::object wrapped(const Object& object);

// Null unless it is an upstar.Object.
const Object* held_by(nb::handle given);

void bind_held(nb::module_& module);

}  // namespace upstar::python
