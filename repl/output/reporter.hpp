#pragma once

#include <string>

#include "lang/runtime/event.hpp"
#include "repl/options.hpp"
#include "repl/output/console.hpp"

namespace upstar::repl {

// Sends each event to the right stream, as text or as JSON.
class Reporter {
 public:
  explicit Reporter(const Options& options);

  void report(const Event& event);
  // A failure that has no place in a script.
  void report(Event::Kind kind, std::string message);

  // Events in this script need not name it in JSON.
  void set_main_script(std::string name) { main_script_ = std::move(name); }
  void set_notation(Notation notation) { notation_ = notation; }
  bool is_json() const { return is_json_; }
  // Whether pictures in the output may have colour.
  bool has_colour() const { return console_.out_paint().is_on && !is_json_; }
  Console& console() { return console_; }

 private:
  void report_as_text(const Event& event);

  Console console_;
  bool is_json_;
  Notation notation_;
  std::string main_script_;
};

}  // namespace upstar::repl
