#pragma once

#include "games/pictures/figure_scene.hpp"
#include "web/engine/json.hpp"
#include "web/engine/session.hpp"

// The engine's data in the shapes of src/engine/events.ts. All of these compute, and may throw.
namespace upstar::web {

// An `EngineEvent`.
Json json_of_event(Session& session, const Event& event);

// A `Shown`, for an object whose text is known. Its games and entities are kept, to be asked about.
Json json_of_object(Session& session, const Object& object, std::string_view text);

// The `Step`s of some working.
Json json_of_steps(Session& session, const std::vector<Step>& steps);

// As SVG. Null if there are none, or if they are too large to be legible.
Json svg_of_figures(Session& session, const std::vector<Figure>& figures,
                    pictures::Numbers numbers = pictures::Numbers::hidden);

}  // namespace upstar::web
