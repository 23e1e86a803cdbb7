#pragma once

#include "python/binding/turn.hpp"

// The parts of the module that no other part calls. python/upstar/_core.pyi lists what they add.
namespace upstar::python {

void bind_operations(nb::module_& module);
void bind_pickles(nb::module_& module);
void bind_sessions(nb::module_& module);

}  // namespace upstar::python
