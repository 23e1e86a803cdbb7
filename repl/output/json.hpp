#pragma once

#include <string>
#include <string_view>

#include "lang/runtime/event.hpp"

namespace upstar::repl {

// One line of --json, for any event but a note. It names its file unless that is `main_script`.
std::string json_line(const Event& event, std::string_view main_script);

}  // namespace upstar::repl
