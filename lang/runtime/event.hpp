#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/explain/working.hpp"
#include "lang/runtime/object.hpp"

// What running a script gives rise to, as data. Showing it is the host's business.
namespace upstar {

struct Picture;
struct Table;

// A stretch of a script. The views last as long as the calculator.
struct Place {
  std::string_view file;
  std::size_t line = 0;     // from 1; 0 if there is no place, as when a file cannot be read
  std::string_view before;  // the first line is these three in a row, without its newline
  std::string_view marked;
  std::string_view after;

  // The whole stretch is the bytes [begin, end) of the script, as UTF-8 with "\n" for a line end.
  std::string_view script;
  std::size_t begin = 0;
  std::size_t end = 0;

  // In characters, from 1.
  std::size_t column() const { return character_count(before) + 1; }
};

// A call that was under way when an error happened.
struct Caller {
  std::string name;  // "f", "heap(7)", "load(\"lib.cgt\")"
  Place place;       // where it was called
};

// Why a check failed.
struct Objection {
  // A side of a comparison, or an argument of a predicate.
  struct Part {
    std::string label;  // "left side", or the argument as it was written
    std::string text;
    Object object;
  };

  std::string claim;  // the piece of it that is false, on one line
  bool is_comparison = false;
  std::vector<Part> parts{};
  std::vector<Step> steps{};
};

// It belongs to its calculator, and may be copied but must not outlive it.
struct Event {
  enum class Kind : std::uint8_t {
    result,
    print,
    picture,
    check,  // whether it holds or not
    explanation,
    game,  // from `play`, for a host that cannot wait for input
    note,
    tally,   // the count of a script's checks
    timing,  // of an input, after `:time`
    error,   // these three end the run
    limit,
    interrupt,
  };

  Kind kind;
  Place place{};
  // The event in plain text, perhaps several lines, with no place and no final newline. For a
  // check that holds it is empty, except at the prompt.
  std::string text{};

  Object object{};                           // of a result or a game
  std::string data{};                        // of a result, as JSON, if a program reads it
  std::shared_ptr<const Table> table{};      // of a result or a print that is what `table` made
  std::shared_ptr<const Picture> picture{};  // of a picture
  std::optional<Explanation> explanation{};  // of an explanation
  bool holds = true;                         // of a check or a tally
  std::optional<Objection> objection{};      // of a check that fails
  std::vector<Caller> callers{};             // of a failure: the innermost few
  std::size_t more_callers = 0;              // how many are left out

  bool is_failure() const { return kind >= Kind::error; }
};

}  // namespace upstar
