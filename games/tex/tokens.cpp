#include "games/tex/tokens.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "games/tex/characters.hpp"
#include "values/support/text.hpp"

namespace upstar::tex {
namespace {

using Kind = Token::Kind;

constexpr std::string_view digits = "0123456789";
constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

bool is_among(std::string_view set, char each) { return set.find(each) != std::string_view::npos; }

// Of the string or the brackets that `text` starts with. One that was cut ends at its ellipsis.
std::size_t enclosed_length(std::string_view text) {
  bool is_quoted = false;
  std::size_t depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text.substr(at).starts_with("…")) return at + std::string_view("…").size();
    if (is_quoted && text[at] == '\\') {
      ++at;
    } else if (text[at] == '"') {
      is_quoted = !is_quoted;
    } else if (!is_quoted && is_among("({", text[at])) {
      ++depth;
    } else if (!is_quoted && is_among(")}", text[at])) {
      --depth;
    }
    if (depth == 0 && !is_quoted) return at + 1;
  }
  return text.size();
}

class Tokeniser {
 public:
  Tokeniser(std::string_view text, Notation notation)
      : rest_(text), is_ascii_(notation == Notation::ascii) {}

  std::vector<Token> all() && {
    while (!rest_.empty()) {
      if (is_among(" \t\n", rest_[0])) {
        take(Kind::space, 1, " ");
      } else if (is_among(digits, rest_[0])) {
        take_number();
      } else if (is_among(letters, rest_[0])) {
        take_name();
      } else if (rest_[0] == '"' && rest_.find('"', 1) != std::string_view::npos) {
        take(Kind::code, enclosed_length(rest_));
      } else if (!take_fixed() && !take_script() && !take_bracket()) {
        take_character();
      }
    }
    return std::move(tokens_);
  }

 private:
  void take(Kind kind, std::size_t length, std::string math = {}) {
    tokens_.push_back({kind, rest_.substr(0, length), std::move(math)});
    rest_.remove_prefix(length);
  }

  bool has_at(std::size_t at, std::string_view set) const {
    return at < rest_.size() && is_among(set, rest_[at]);
  }
  std::size_t end_of(std::string_view set, std::size_t from) const {
    return std::min(rest_.find_first_not_of(set, from), rest_.size());
  }
  bool follows(Kind kind) const { return !tokens_.empty() && tokens_.back().kind == kind; }
  bool follows_arrow() const {
    return follows(Kind::symbol) && tokens_.back().math.ends_with("arrow}");
  }
  bool is_power_at(std::size_t at) const {
    return has_at(at, "^") && (has_at(at + 1, digits) || has_at(at + 1, letters));
  }

  bool follows_operand() const { return follows(Kind::number) || follows(Kind::symbol); }

  // These are English too, so they count only where no English could stand.
  bool is_loopy_word(std::string_view word) const {
    constexpr auto words =
        std::to_array<std::string_view>({"on", "off", "dud", "over", "under", "upon", "pass"});
    const bool is_in_form = !open_.empty() && tokens_[open_.back()].math.ends_with('{');
    return std::ranges::count(words, word) > 0 && (is_in_form || follows_operand());
  }

  void take_number() {
    std::size_t end = end_of(digits, 0);
    if (has_at(end, ".") && has_at(end + 1, digits)) end = end_of(digits, end + 1);
    const std::string_view top = rest_.substr(0, end);
    if (has_at(end, "/") && has_at(end + 1, digits) && !follows(Kind::symbol)) {
      const std::size_t last = end_of(digits, end + 1);
      const bool is_raised =
          last < rest_.size() &&
          (is_power_at(last) || !raised(leading_character(rest_.substr(last))).empty());
      if (!is_raised && !has_at(last, "/")) {
        const std::string_view bottom = rest_.substr(end + 1, last - end - 1);
        return take(Kind::symbol, last, fmt::format(R"(\frac{{{}}}{{{}}})", top, bottom));
      }
    }
    take(Kind::number, end, std::string(top));
  }

  void take_name() {
    const std::string name_characters = fmt::format("{}{}_", letters, digits);
    const std::string_view arrows = rest_.substr(0, end_of(letters, 0));
    if (is_ascii_ && (arrows == "v" || arrows == "vv")) {
      return take(Kind::symbol, arrows.size(), std::string(symbol_for(arrows == "v" ? "↓" : "⇓")));
    }
    std::size_t end = end_of(name_characters, 0);
    const std::string name = lower_case(rest_.substr(0, end));
    if ((name == "tiny" || name == "miny") && has_at(end, "(")) {
      return open(end + 1, name == "tiny" ? "{+}_{" : "{-}_{");
    }
    if (is_loopy_word(rest_.substr(0, end)) && !has_at(end, "(")) {
      return take(Kind::symbol, end,
                  fmt::format(R"({}\mathbf{{{}}})", follows_operand() ? R"(\,)" : "", name));
    }
    if (name.ends_with("hackenbush") && rest_.substr(end).starts_with(" { ")) {
      return take(Kind::code, end + 1 + enclosed_length(rest_.substr(end + 1)));
    }
    if (has_at(end, "(") && (end > 1 || has_at(end + 1, "\"["))) {
      while (has_at(end, "(")) end += enclosed_length(rest_.substr(end));
      return take(Kind::code, end);
    }
    // A hyphen, as in "nim-sum" and "N-position", is no minus sign.
    while (has_at(end, "-'") && has_at(end + 1, letters)) end = end_of(name_characters, end + 1);
    const bool is_plural = name == "s" && follows(Kind::number);
    const bool is_alone =
        end == 1 && !is_plural && (!follows(Kind::word) || tokens_.back().text.size() == 1);
    take(is_alone ? Kind::letter : Kind::word, end, std::string(rest_.substr(0, 1)));
  }

  // Spellings of several characters.
  bool take_fixed() {
    struct Fixed {
      std::string_view text;
      std::string_view means;
      Kind kind;
      bool is_ascii_only;
    };
    constexpr auto all_fixed = std::to_array<Fixed>({{"->", "→", Kind::operation, false},
                                                     {"<=", "≤", Kind::operation, false},
                                                     {">=", "≥", Kind::operation, false},
                                                     {"!=", "≠", Kind::operation, false},
                                                     {"+-", "±", Kind::symbol, true},
                                                     {"^^", "⇑", Kind::symbol, true}});
    for (const auto& [text, means, kind, is_ascii_only] : all_fixed) {
      if (!rest_.starts_with(text) || (is_ascii_only && !is_ascii_)) continue;
      take(kind, text.size(), std::string(symbol_for(means)));
      return true;
    }
    if (rest_[0] != '|') return false;
    const std::size_t bars = end_of("|", 0);
    take(Kind::operation, bars,
         bars == 1 ? R"( \mid )" : fmt::format(R"( \mathrel{{{}}} )", rest_.substr(0, bars)));
    return true;
  }

  // x², x₁, 2^k, and the orders in ↑[2] and ^<2>.
  bool take_script() {
    if (follows_arrow() && (rest_.starts_with("[on]") || rest_.starts_with("<on>"))) {
      take(Kind::raised, 4, rest_[0] == '[' ? R"([\mathbf{on}])" : R"(\mathbf{on})");
      return true;
    }
    if (follows_arrow() && has_at(0, "[<") && has_at(1, digits) &&
        has_at(end_of(digits, 1), "]>")) {
      const std::size_t length = end_of(digits, 1) + 1;
      take(Kind::raised, length,
           std::string(rest_[0] == '[' ? rest_.substr(0, length) : rest_.substr(1, length - 2)));
      return true;
    }
    if (is_power_at(0) &&
        (follows(Kind::number) || follows(Kind::letter) || follows(Kind::closing))) {
      const std::size_t end = end_of(has_at(1, digits) ? digits : letters, 1);
      take(Kind::raised, end, std::string(rest_.substr(1, end - 1)));
      return true;
    }
    for (const auto& [kind, plain] :
         {std::pair{Kind::raised, &raised}, {Kind::lowered, &lowered}}) {
      std::string script;
      std::size_t end = 0;
      while (end < rest_.size()) {
        const std::string_view character = leading_character(rest_.substr(end));
        if (plain(character).empty()) break;
        script += plain(character);
        end += character.size();
      }
      if (end == 0) continue;
      take(kind, end, std::move(script));
      return true;
    }
    return false;
  }

  void open(std::size_t length, std::string math) {
    open_.push_back(tokens_.size());
    take(Kind::opening, length, std::move(math));
  }

  bool take_bracket() {
    const std::string_view bracket = rest_.substr(0, 1);
    const std::string math(has_at(0, "{}") ? symbol_for(bracket) : bracket);
    if (has_at(0, "([{")) {
      open(1, math);
      return true;
    }
    const std::size_t sort = std::string_view(")]}").find(rest_[0]);
    if (sort == std::string_view::npos) return false;
    take(Kind::closing, 1, math);
    if (open_.empty() || !tokens_[open_.back()].text.ends_with("([{"[sort])) return true;
    Token& opening = tokens_[open_.back()];
    opening.partner = tokens_.size() - 1;
    tokens_.back().partner = open_.back();
    if (opening.text.size() > 1) tokens_.back().math = "}";
    open_.pop_back();
    return true;
  }

  void take_character() {
    constexpr std::string_view operations = "−×·÷⊕⊗≤≥≠≈≡∥‖∈⧏⧐→←⇒<>";
    const std::string_view character = leading_character(rest_);
    const bool is_spaced = follows(Kind::space) && has_at(1, " ");
    if (character == ",") return take(Kind::comma, 1, ",");
    if (character == "^" && is_ascii_) return take(Kind::symbol, 1, std::string(symbol_for("↑")));
    // In a form, "2 * G" is a multiple and "2*" is 2 + star.
    if (character == "*" && is_spaced && tokens_.size() > 1 &&
        tokens_[tokens_.size() - 2].kind == Kind::number && is_operand_at(2)) {
      return take(Kind::operation, 1, R"(\cdot )");
    }
    if (character == "-" && follows(Kind::number) && has_at(1, letters) && has_at(2, letters)) {
      return take(Kind::word, 1);
    }
    if (has_at(0, "+-=") || (character == ":" && is_spaced)) {
      return take(Kind::operation, 1, std::string(character));
    }
    if (character == "/" && (follows(Kind::number) || follows(Kind::letter))) {
      return take(Kind::operation, 1, "/");
    }
    const std::string_view symbol = character == "\\" ? "" : symbol_for(character);
    if (symbol.empty()) return take(Kind::word, character.size());
    const bool is_operation = operations.find(character) != std::string_view::npos;
    take(is_operation ? Kind::operation : Kind::symbol, character.size(), std::string(symbol));
  }

  // Whether a form starts there, rather than a word or an operator.
  bool is_operand_at(std::size_t at) const {
    if (!has_at(at, letters)) return at < rest_.size() && !has_at(at, "+-=<> ");
    const std::size_t end = end_of(fmt::format("{}_", letters), at);
    return has_at(end, "(") || end == at + 1 || rest_.substr(end).starts_with(" { ");
  }

  std::string_view rest_;
  bool is_ascii_;
  std::vector<Token> tokens_;
  std::vector<std::size_t> open_;
};

}  // namespace

std::vector<Token> tokens_of(std::string_view text, Notation notation) {
  std::vector<Token> tokens = Tokeniser(text, notation).all();
  // A subscript that never closes would swallow the rest of the document.
  for (Token& token : tokens) {
    if (token.kind == Kind::opening && token.partner == Token::none && token.text.size() > 1) {
      token.kind = Kind::word;
    }
  }
  return tokens;
}

}  // namespace upstar::tex
