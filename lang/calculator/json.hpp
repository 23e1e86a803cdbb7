#pragma once

#include <string>
#include <string_view>

#include "lang/runtime/event.hpp"

namespace upstar {

// False for the remarks that are meant for a person alone: a note, a tally and a timing.
bool has_json(const Event& event);

// One line of --json, for an event that has_json(). It names its file unless that is `main_script`.
std::string json_line(const Event& event, std::string_view main_script);

}  // namespace upstar
