#pragma once

#include "lang/runtime/registry.hpp"

namespace upstar::repl {

class LineReader;

inline constexpr std::string_view play_topic = "Output";

inline constexpr Builtin play_record = {
    .name = "play",
    .signature = "play(g)",
    .help =
        "Plays any position or sum against the computer, which never misses a win. You choose your "
        "side, who starts, and normal or misère play. Then give a move's number, or hint, undo, "
        "moves or quit. The answers come from standard input.",
    .example = "play(nim(3, 4, 5))",
    .result = "",
    .arity = {1}};

// The body of that built-in.
Object play(Call& call, LineReader& reader);

}  // namespace upstar::repl
