#include "repl/input/tab_key.hpp"

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <utility>

#include "lang/syntax/unicode.hpp"

// This comes last: it needs <cstdio>, and it defines macros such as TAB and RETURN.
#include <readline/readline.h>

namespace upstar::repl {
namespace {

// Readline's callbacks carry no state.
Completer current_completer;
std::vector<std::string> words_to_offer;

std::string_view before_cursor() { return {rl_line_buffer, static_cast<std::size_t>(rl_point)}; }

Completions current_completions() {
  return current_completer ? current_completer(before_cursor()) : Completions();
}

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

int on_tab(int /*count*/, int key) {
  const std::size_t last_mark = before_cursor().find_last_not_of(' ');
  if (last_mark == std::string::npos || before_cursor()[last_mark] == '\n') {
    rl_insert_text("  ");
    return 0;
  }
  const Completions completions = current_completions();
  return completions.wants_file_name ? rl_complete(0, key) : offer(completions);
}

// In a string, a file's name may have spaces.
char* word_breaks() {
  static std::string breaks;
  const bool is_quoted_file =
      before_cursor().find('"') != std::string::npos && current_completions().wants_file_name;
  breaks = is_quoted_file ? "\"" : " \n";
  return breaks.data();
}

char* next_word(const char* /*word*/, int index) {
  return index < std::ssize(words_to_offer) ? strdup(words_to_offer[index].c_str()) : nullptr;
}

// For `complete`, `menu-complete` and their kin, whose word may start before ours does.
char** matches_for(const char* word, int /*start*/, int /*end*/) {
  const Completions completions = current_completions();
  if (completions.wants_file_name) return nullptr;
  rl_attempted_completion_over = 1;
  rl_completion_suppress_append = 1;
  const std::size_t size = std::strlen(word);
  const std::string kept(word, size - std::min(completions.replaced_bytes, size));
  words_to_offer.clear();
  for (const std::string& choice : completions.choices) {
    words_to_offer.push_back(kept + choice.substr(0, choice.find(' ')));
  }
  return rl_completion_matches(word, next_word);
}

}  // namespace

void set_up_completion() {
  rl_add_defun("upstar-complete", on_tab, -1);
  rl_bind_key_in_map('\t', on_tab, emacs_standard_keymap);
  rl_bind_key_in_map('\t', on_tab, vi_insertion_keymap);
  rl_completion_word_break_hook = word_breaks;
  rl_attempted_completion_function = matches_for;
}

void use_completer(Completer completer) { current_completer = std::move(completer); }

}  // namespace upstar::repl
