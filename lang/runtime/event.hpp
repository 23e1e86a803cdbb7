#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "games/explain/working.hpp"

// What running a script gives rise to, as data. Showing it is the caller's business.
namespace upstar {

// A stretch of one line of a script. The views last as long as the session.
struct Place {
  std::string_view file;
  std::size_t line = 0;     // from 1; 0 if there is no place, as when a file cannot be read
  std::string_view before;  // the line is these three in a row, without its newline
  std::string_view marked;
  std::string_view after;

  // In characters, from 1.
  std::size_t column() const { return character_count(before) + 1; }
};

// A call that was under way when an error happened.
struct Caller {
  std::string name;  // "f", "heap(7)", "load(\"lib.cgt\")"
  Place place;       // where it was called
};

struct Event {
  enum class Kind : std::uint8_t {
    result,
    print,
    check,  // whether it holds or not
    explanation,
    note,
    error,  // these three end the run
    limit,
    interrupt,
  };

  Kind kind;
  Place place;
  // What to show, perhaps several lines, with no place and no final newline. For a check that
  // holds it is empty, except at the prompt. For an explanation it is empty.
  std::string text{};
  bool holds = true;                         // of a check
  const Explanation* explanation = nullptr;  // of an explanation, for the listener's call only
  std::vector<Caller> callers{};             // of an error or a limit: the innermost few
  std::size_t more_callers = 0;              // how many are left out
};

// May throw a Failure to end the run, for instance when the output is closed.
using Listener = std::function<void(const Event&)>;

}  // namespace upstar
