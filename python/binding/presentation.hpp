#pragma once

#include <functional>
#include <optional>
#include <string>

#include "games/pictures/scene.hpp"
#include "python/binding/turn.hpp"

// Objects as text, formulas, pictures and steps.
namespace upstar::python {

// In the engine. Nothing if it is too crowded to be drawn.
std::optional<std::string> svg_of(const std::function<pictures::Scene()>& scene);

void bind_presentation(nb::module_& module);

}  // namespace upstar::python
