#include "repl/input/line_editor.hpp"

#include <langinfo.h>
#include <unistd.h>

#include <cerrno>
#include <clocale>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <memory>

#include "repl/input/standard_input.hpp"
#include "repl/input/tab_key.hpp"
#include "values/support/errors.hpp"

// These come last: they need <cstdio>, and they define macros such as TAB and RETURN.
#include <readline/history.h>
#include <readline/readline.h>

namespace upstar::repl {
namespace {

// One call of read(), where readline's callback can reach it.
struct Reading {
  const Wait& wait;
  std::exception_ptr failure{};  // which must not be thrown through readline
};
Reading* current_reading = nullptr;

// A line that ends in CR LF has one end. Enter alone is a CR, and a later LF is a key of its own.
bool may_skip_line_feed = false;

int next_byte() {
  while (true) {
    const bool has_key = input_comes(moment_in_milliseconds);
    // Readline tidies up, and then passes a Ctrl-C on.
    rl_check_signals();
    current_reading->wait.check();
    if (!has_key) continue;
    unsigned char byte = 0;
    const ssize_t count = ::read(STDIN_FILENO, &byte, 1);
    if (count == 1) return byte;
    if (count == 0 || (errno != EINTR && errno != EAGAIN)) return READERR;
  }
}

int next_key(std::FILE* /*stream*/) {
  if (current_reading->failure) return READERR;
  try {
    int key = next_byte();
    if (may_skip_line_feed && key == '\n') key = next_byte();
    may_skip_line_feed = key == '\r';
    return key;
  } catch (...) {
    current_reading->failure = std::current_exception();
    return READERR;
  }
}

// Under LANG=C, readline would edit ↑ as three characters. It takes its locale from the
// environment.
void edit_in_utf8() {
  const bool is_utf8 =
      std::setlocale(LC_CTYPE, "") != nullptr && std::string_view(nl_langinfo(CODESET)) == "UTF-8";
  if (!is_utf8 && std::setlocale(LC_CTYPE, "C.UTF-8") != nullptr) setenv("LC_ALL", "C.UTF-8", 1);
}

// Readline must be told which bytes take no room.
std::string invisible(const std::string& escape) {
  return escape.empty() ? "" : RL_PROMPT_START_IGNORE + escape + RL_PROMPT_END_IGNORE;
}

}  // namespace

void LineEditor::set_up() {
  is_set_up_ = true;
  edit_in_utf8();
  rl_outstream = edits_on_output_ ? stdout : stderr;
  rl_readline_name = "upstar";
  rl_getc_function = next_key;
  rl_variable_bind("blink-matching-paren", "on");
  rl_variable_bind("show-all-if-ambiguous", "on");
  rl_variable_bind("revert-all-at-newline", "on");
  set_up_completion();
  rl_initialize();

  history_.emplace();
  for (const std::string& entry : history_->load()) {
    add_history(entry.c_str());
    last_entry_ = entry;
  }
}

std::optional<std::string> LineEditor::read(std::string_view prompt, const Completer& completer,
                                            const Wait& wait) {
  if (!is_set_up_) set_up();
  const std::string painted =
      invisible(paint_.start(style::prompt)).append(prompt) + invisible(paint_.stop());
  use_completer(completer);
  Reading reading{wait};
  current_reading = &reading;
  const std::unique_ptr<char, void (*)(void*)> line(readline(painted.c_str()), std::free);
  current_reading = nullptr;
  may_skip_line_feed = may_skip_line_feed && has_more();
  if (reading.failure) {
    // In that mode, readline has ended the line itself.
    if (std::string_view(rl_variable_value("enable-bracketed-paste")) != "on") rl_crlf();
    std::fflush(rl_outstream);
    std::rethrow_exception(reading.failure);
  }
  return line ? std::optional<std::string>(line.get()) : std::nullopt;
}

bool LineEditor::has_more() const { return input_comes(0); }

void LineEditor::remember(const std::string& entry) {
  if (entry == last_entry_) return;
  last_entry_ = entry;
  add_history(entry.c_str());
  try {
    if (history_) history_->append(entry);
  } catch (const Error&) {
    history_.reset();
    throw;
  }
}

}  // namespace upstar::repl
