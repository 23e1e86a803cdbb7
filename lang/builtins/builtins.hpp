#pragma once

#include <span>
#include <string>
#include <string_view>

#include "lang/runtime/registry.hpp"

namespace upstar {

// Every built-in of the language.
Registry standard_registry();

// The statements and the notation, in records like those of the built-ins.
std::span<const Builtin> language_records();

// What `help` shows: an overview for an empty query; else a built-in, a statement or a topic of
// that name; else the results of a search, or a near name.
std::string help_text(const Registry& registry, std::string_view query, Notation notation);

}  // namespace upstar
