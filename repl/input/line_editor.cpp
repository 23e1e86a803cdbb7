#include "repl/input/line_editor.hpp"

#include <langinfo.h>
#include <unistd.h>

#include <algorithm>
#include <clocale>
#include <cstdio>
#include <cstdlib>

#include "lang/syntax/unicode.hpp"
#include "repl/input/standard_input.hpp"
#include "values/support/errors.hpp"

// These come last: they need <cstdio>, and they define macros such as TAB and RETURN.
#include <readline/history.h>
#include <readline/readline.h>

namespace upstar::repl {
namespace {

void list_choices(std::vector<std::string> choices) {
  std::vector<char*> entries = {choices.front().data()};  // readline skips the first
  std::size_t widest = 0;
  for (std::string& choice : choices) {
    entries.push_back(choice.data());
    widest = std::max(widest, choice.size());
  }
  entries.push_back(nullptr);
  rl_display_match_list(entries.data(), static_cast<int>(choices.size()), static_cast<int>(widest));
  rl_forced_update_display();
}

// Types what all the choices start with, or lists them if that is typed already. Readline's own
// completion would look for the word's start, which it cannot find in `2×bir` or `n\up`.
int offer(const Completions& completions) {
  if (completions.choices.empty()) return rl_ding();
  const std::string_view first = completions.choices.front();
  std::string shared(first);
  for (const std::string& choice : completions.choices) {
    shared.erase(std::ranges::mismatch(shared, choice).in1, shared.end());
  }
  // α and β share their first byte.
  while (!shared.empty() && shared != first &&
         syntax::first_character(first.substr(shared.size())).size == 0) {
    shared.pop_back();
  }
  if (completions.choices.size() > 1 && shared.size() <= completions.replaced_bytes) {
    list_choices(completions.choices);
    return 0;
  }
  const int start = rl_point - static_cast<int>(completions.replaced_bytes);
  rl_delete_text(start, rl_point);
  rl_point = start;
  rl_insert_text(shared.c_str());
  return 0;
}

// One call of read(), where readline's callbacks can reach it.
class Reading {
 public:
  Reading(const std::string& prompt, const Completer& completer) : completer_(completer) {
    current = this;
    rl_callback_handler_install(prompt.c_str(), accept);
  }
  Reading(const Reading&) = delete;
  Reading& operator=(const Reading&) = delete;
  ~Reading() {
    if (!is_done_) abandon();
    current = nullptr;
  }

  bool is_done() const { return is_done_; }
  const std::optional<std::string>& text() const { return text_; }

  static int on_tab(int /*count*/, int key) {
    const std::string_view before(rl_line_buffer, rl_point);
    const std::size_t last_mark = before.find_last_not_of(' ');
    if (last_mark == std::string::npos || before[last_mark] == '\n') {
      rl_insert_text("  ");
      return 0;
    }
    if (!current->completer_) return rl_ding();
    const Completions completions = current->completer_(before);
    if (!completions.wants_file_name) return offer(completions);
    rl_completer_word_break_characters = before.find('"') == std::string::npos ? " " : "\"";
    return rl_complete(0, key);
  }

 private:
  static void accept(char* line) {
    // Otherwise readline would show the prompt again at once.
    rl_callback_handler_remove();
    current->is_done_ = true;
    if (line != nullptr) current->text_ = line;
    std::free(line);
  }

  static void abandon() {
    rl_free_line_state();
    rl_callback_sigcleanup();
    rl_callback_handler_remove();
    rl_crlf();
    std::fflush(rl_outstream);
  }

  static inline Reading* current = nullptr;

  const Completer& completer_;
  bool is_done_ = false;
  std::optional<std::string> text_;
};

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
  const bool edits_on_stdout = isatty(STDOUT_FILENO) != 0 && !calculator_.reporter().is_json();
  rl_outstream = edits_on_stdout ? stdout : stderr;
  paint_ = edits_on_stdout ? calculator_.console().out_paint() : calculator_.console().err_paint();

  rl_readline_name = "upstar";
  // So that readline also sees a resize, a Ctrl-Z or a kill that comes while we wait for a key.
  rl_persistent_signal_handlers = 1;
  rl_variable_bind("blink-matching-paren", "on");
  rl_variable_bind("show-all-if-ambiguous", "on");
  rl_variable_bind("revert-all-at-newline", "on");
  rl_initialize();
  rl_bind_key('\t', Reading::on_tab);

  history_.emplace();
  for (const std::string& entry : history_->load()) {
    add_history(entry.c_str());
    last_entry_ = entry;
  }
}

std::optional<std::string> LineEditor::read(std::string_view prompt, const Completer& completer) {
  if (!is_set_up_) set_up();
  calculator_.rest();
  const Reading reading(
      invisible(paint_.start(style::prompt)).append(prompt) + invisible(paint_.stop()), completer);
  while (!reading.is_done()) {
    const bool has_key = wait_for_input(calculator_);
    // Readline tidies up, and then passes a Ctrl-C on to the guard.
    rl_check_signals();
    calculator_.engine().guard().poll();
    if (has_key) rl_callback_read_char();
  }
  return reading.text();
}

void LineEditor::remember(const std::string& entry) {
  if (entry == last_entry_) return;
  last_entry_ = entry;
  add_history(entry.c_str());
  try {
    if (history_) history_->append(entry);
  } catch (const Error& error) {
    history_.reset();
    calculator_.reporter().report(Event::Kind::note, error.what());
  }
}

}  // namespace upstar::repl
