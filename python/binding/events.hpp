#pragma once

#include <string>

#include "python/binding/kernel.hpp"

namespace upstar::python {

// The name of the scripts that the Python half writes for itself. A place in one means nothing to
// the user.
inline constexpr std::string_view own_script_name = "<upstar>";

// A failure, a failed check or a note, as the Report of _core.pyi.
nb::object report_of(const Event& event);

// What the language says of a Python exception, as in the result of `attempt`.
std::string message_of(nb::handle exception);

// From the engine: gives Python any event but a failure.
void pass_on(Kernel& kernel, const Event& event);

}  // namespace upstar::python
