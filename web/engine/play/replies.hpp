#pragma once

#include <optional>
#include <string_view>

#include "web/engine/json.hpp"
#include "web/engine/play/tabletop.hpp"

// The shapes of src/play/protocol.ts.
namespace upstar::web {

std::string_view word_for(Ink ink);
std::string_view word_for(Spot::Look look);
std::string_view word_for(Spot::Span span);
std::string_view word_for(Player player);

// `Part`s.
Json json_of_parts(Engine& engine, const std::vector<Tabletop::Part>& parts);

// The value's text. Null if it is not found in that time.
Json value_within(Engine& engine, const Position& g, double seconds);

// A `Verdict`, as far as it is found in about twice that time. Misère play has no value.
Json verdict_within(Engine& engine, const Position& g, Convention convention, double seconds);

}  // namespace upstar::web
