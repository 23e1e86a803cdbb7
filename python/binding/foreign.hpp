#pragma once

#include "python/binding/turn.hpp"

// Python's own objects, inside the language.
namespace upstar::python {

// An entity that goes back to Python as the very object that it came from.
class Foreign {
 public:
  nb::handle original() const { return original_.get(); }

 protected:
  explicit Foreign(nb::handle given) : original_(given) {}
  ~Foreign() = default;

 private:
  Reference original_;
};

void bind_foreign(nb::module_& module);

}  // namespace upstar::python
