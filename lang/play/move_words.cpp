#include "lang/play/move_words.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdint>
#include <optional>
#include <string>
#include <unordered_set>
#include <utility>

#include "games/analysis.hpp"
#include "values/support/hash.hpp"
#include "values/support/text.hpp"

namespace upstar {
namespace {

// An action, or what was typed for one. The words just before a number say what it counts.
struct Phrase {
  struct Number {
    std::string digits;
    std::vector<std::string> labels;
  };

  std::vector<std::string> words;
  std::vector<Number> numbers;
};

bool is_digit(char each) { return each >= '0' && each <= '9'; }
bool is_in_word(char each) {
  const auto byte = static_cast<unsigned char>(each);
  return byte >= 0x80 || std::isalnum(byte) != 0 || each == '_' || each == '*';
}

// One spelling for the ways in which a word is typed.
std::string plain_word(std::string_view typed) {
  std::string word = lower_case(typed);
  if (word == "col" || word == "cols" || word == "columns") return "column";
  if (word == "color") return "colour";
  return word == "rows" ? "row" : word;
}

Phrase phrase_of(std::string_view text) {
  Phrase phrase;
  std::vector<std::string> labels;
  while (!text.empty()) {
    const auto length =
        static_cast<std::size_t>(std::ranges::find_if_not(text, is_in_word) - text.begin());
    const std::string_view token = text.substr(0, std::max<std::size_t>(length, 1));
    text.remove_prefix(token.size());
    if (length == 0) {
      if (token == "," || token == "(") labels.clear();
    } else if (std::ranges::all_of(token, is_digit)) {
      phrase.numbers.push_back({std::string(token), std::exchange(labels, {})});
    } else if (std::string word = plain_word(token); word != "the") {
      labels.push_back(word);
      phrase.words.push_back(std::move(word));
    }
  }
  return phrase;
}

// How well the typed labels suit a number of the action. The nearest word counts most.
std::size_t agreement(const Phrase::Number& typed, const Phrase::Number& actual) {
  std::size_t score = 0;
  for (const std::string& label : typed.labels) {
    if (std::ranges::count(actual.labels, label) == 0) continue;
    score += &label == &typed.labels.back() ? typed.labels.size() : 1;
  }
  return score;
}

// Which number of the action a typed one stands for. Its value has no say, or "cut edge 1" would
// find the edge that starts from vertex 1. With no label it is the next in order.
std::optional<std::size_t> counterpart(const Phrase::Number& typed, const Phrase& action,
                                       const std::vector<bool>& is_used, std::size_t next) {
  const std::size_t count = action.numbers.size();
  if (typed.labels.empty()) {
    return next < count && !is_used[next] ? std::optional(next) : std::nullopt;
  }
  std::optional<std::size_t> best;
  std::size_t best_score = 0;
  for (std::size_t step = 0; step < count; ++step) {
    const std::size_t index = (next + step) % count;
    const std::size_t score = is_used[index] ? 0 : agreement(typed, action.numbers[index]);
    if (score > best_score) best = index;
    best_score = std::max(best_score, score);
  }
  return best;
}

enum class Fit : std::uint8_t { none, part, every_number, letter_for_letter };

Fit fit_of(const Phrase& typed, Phrase action) {
  for (const std::string& word : typed.words) {
    const auto found = std::ranges::find(action.words, word);
    if (found == action.words.end()) return Fit::none;
    action.words.erase(found);
  }
  std::vector<bool> is_used(action.numbers.size());
  std::size_t next = 0;
  for (const Phrase::Number& number : typed.numbers) {
    const std::optional<std::size_t> index = counterpart(number, action, is_used, next);
    if (!index || action.numbers[*index].digits != number.digits) return Fit::none;
    is_used[*index] = true;
    next = *index + 1;
  }
  // "take 1 heap 1" is not short for "take 1 from heap 1, leaving 1 and 2" if it fits without.
  return !typed.numbers.empty() && std::ranges::count(is_used, false) == 0 ? Fit::every_number
                                                                           : Fit::part;
}

std::string without_spaces(std::string text) {
  std::erase(text, ' ');
  return text;
}

bool is_written_as(Engine& engine, const Position& g, const std::string& text) {
  // Even with every space left out, a form is never much longer than what is typed for it.
  const std::size_t most = 3 * text.size();
  return std::ranges::any_of(std::array{Notation::book, Notation::ascii}, [&](Notation notation) {
    return without_spaces(brief_form(engine, g, notation, most)) == text;
  });
}

}  // namespace

std::vector<std::size_t> moves_meant(Engine& engine, const Moves& moves, std::string_view words) {
  const Phrase typed = phrase_of(words);
  const std::string letters = without_spaces(std::string(words));
  std::vector<std::size_t> meant;
  Fit best = Fit::part;
  for (std::size_t index = 0; index < moves.size() && !typed.words.empty(); ++index) {
    engine.guard().poll();
    const std::string& action = moves[index].action;
    const Fit fit = without_spaces(action) == letters ? Fit::letter_for_letter
                                                      : fit_of(typed, phrase_of(action));
    if (fit > best) meant.clear();
    if (fit >= best) meant.push_back(index);
    best = std::max(best, fit);
  }
  // "*" is both a word of "lower * to 0" and a position.
  const bool may_be_position =
      meant.empty() || (best == Fit::part && letters.find('*') != std::string::npos);
  for (std::size_t index = 0; may_be_position && index < moves.size(); ++index) {
    engine.guard().poll();
    if (is_written_as(engine, *moves[index].result, letters)) return {index};
  }
  if (meant.size() < 2) return meant;
  std::unordered_set<Identity, Hash> seen;
  std::erase_if(meant, [&](std::size_t index) {
    engine.guard().poll();
    return !seen.insert(moves[index].result->identity(engine)).second;
  });
  return meant;
}

}  // namespace upstar
