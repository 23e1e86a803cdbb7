#pragma once

#include <string>

#include "games/engine.hpp"

// Counts, in words.
namespace upstar::repl {

// One line about work that is under way.
std::string progress_line(std::uint64_t positions, double seconds);
// What goes before that in a parallel_map.
std::string cases_line(std::uint64_t done, std::uint64_t total);

// What --stats prints.
std::string statistics_table(Engine& engine, double seconds);

}  // namespace upstar::repl
