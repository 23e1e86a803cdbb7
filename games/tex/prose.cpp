#include "games/tex/prose.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

#include "games/tex/characters.hpp"
#include "games/tex/tokens.hpp"

namespace upstar::tex {
namespace {

class Typesetter {
 public:
  Typesetter(std::string_view text, Notation notation) : tokens_(tokens_of(text, notation)) {}

  bool has_words() const {
    for (std::size_t at = 0; at < tokens_.size(); ++at) {
      const bool parts_operands = is(at, Kind::space) && !is(at - 1, Kind::comma) &&
                                  !is(at - 1, Kind::operation) && !is(at + 1, Kind::operation);
      if (is(at, Kind::word) || parts_operands) return true;
    }
    return false;
  }

  std::string as_formula() const { return math(0, tokens_.size()); }

  std::string as_prose() const {
    std::string out;
    std::string words;
    for (std::size_t at = 0; at < tokens_.size();) {
      const std::size_t end = end_of_math(at);
      if (end == at && !is(at, Kind::code)) {
        words += tokens_[at++].text;
        continue;
      }
      out += verbatim(words);
      words.clear();
      out += end == at ? code(tokens_[at].text) : "$" + math(at, end) + "$";
      at = std::max(end, at + 1);
    }
    return out + verbatim(words);
  }

 private:
  using Kind = Token::Kind;

  // False past either end.
  bool is(std::size_t at, Kind kind) const {
    return at < tokens_.size() && tokens_[at].kind == kind;
  }

  bool is_arrow(std::size_t at) const {
    return is(at, Kind::operation) && tokens_[at].math == symbol_for("→");
  }

  // Past the token at `at`, or the brackets that open there, if that may be mathematics. Else `at`.
  std::size_t end_of_term(std::size_t at) const {
    if (at >= tokens_.size()) return at;
    const Token& token = tokens_[at];
    if (token.kind == Kind::opening || token.kind == Kind::closing) {
      const bool is_closed_math =
          token.kind == Kind::opening && token.partner != Token::none &&
          std::none_of(&token, &tokens_[token.partner], [](const Token& inner) {
            return inner.kind == Kind::word || inner.kind == Kind::code;
          });
      if (is_closed_math) return token.partner + 1;
      // The braces of a form that holds calls, or that was cut.
      return token.text == "{" || token.text == "}" ? at + 1 : at;
    }
    return token.kind >= Kind::letter ? at + 1 : at;
  }

  // Past the formula that starts at `start`. Plain numbers and words of one letter are none.
  std::size_t end_of_math(std::size_t start) const {
    std::size_t end = start;
    while (true) {
      // An arrow parts two phrases, as in "take 2 from heap 1 → *".
      const bool joins = end > start && is(end, Kind::space) && !is_arrow(end - 1) &&
                         !is_arrow(end + 1) &&
                         (is(end - 1, Kind::operation) || is(end + 1, Kind::operation));
      const std::size_t next = joins ? end + 1 : end;
      if (end_of_term(next) == next) break;
      end = end_of_term(next);
    }
    if (end != start + 1) return end;
    const bool is_variable =
        std::string_view("GHKknptxy").find(tokens_[start].text) != std::string_view::npos;
    return is(start, Kind::number) || (is(start, Kind::letter) && !is_variable) ? start : end;
  }

  bool is_tiny(std::size_t at) const {
    return is(at, Kind::opening) && tokens_[at].text.size() > 1;
  }

  // Whether it follows a sign, which its own sign would seem to repeat.
  bool needs_brackets(std::size_t tiny, std::size_t start) const {
    const std::size_t before = is(tiny - 1, Kind::space) ? tiny - 2 : tiny - 1;
    if (before < start || !is(before, Kind::operation) || joins_tiny(before)) return false;
    return tokens_[before].math == "+" || tokens_[before].math == "-";
  }

  // The value 1+tiny(2) is set as the book does, with no sign between the two.
  bool joins_tiny(std::size_t at) const {
    return tokens_[at].text == "+" && is_tiny(at + 1) && at > 0 && !is(at - 1, Kind::space);
  }

  std::string math(std::size_t start, std::size_t end) const {
    constexpr std::size_t longest_unbroken = 40;
    std::string out;
    for (std::size_t at = start; at < end; ++at) {
      const Token& token = tokens_[at];
      if (token.kind == Kind::raised || token.kind == Kind::lowered) {
        const bool is_second = is(at - 1, Kind::raised) || is(at - 1, Kind::lowered) ||
                               (is(at - 1, Kind::closing) && tokens_[at - 1].math == "}");
        out += is_second || out.ends_with("prime}") ? "{}" : "";
        out += (token.kind == Kind::raised ? "^{" : "_{") + token.math + "}";
      } else if (token.kind == Kind::code) {
        out += code(token.text);
      } else if (is_tiny(at) && needs_brackets(at, start)) {
        out += "(" + token.math;
      } else if (token.kind == Kind::closing && is_tiny(token.partner) &&
                 needs_brackets(token.partner, start)) {
        out += "})";
      } else if (token.kind == Kind::comma && end - start > longest_unbroken) {
        out += R"(,\allowbreak )";
      } else if (token.kind == Kind::space) {
        out += spacing(at, out);
      } else if (!joins_tiny(at)) {
        out += token.math;
      }
    }
    while (out.ends_with(' ') && !out.ends_with("\\ ")) out.pop_back();
    return out;
  }

  // Math mode ignores spaces, and would run "1 2" together.
  std::string_view spacing(std::size_t at, std::string_view out) const {
    const bool is_needed =
        !is(at - 1, Kind::operation) && !is(at + 1, Kind::operation) && !is(at - 1, Kind::comma);
    if (is_needed) return R"(\ )";
    return out.ends_with(' ') ? "" : " ";
  }

  std::vector<Token> tokens_;
};

}  // namespace

std::string prose(std::string_view text, Notation notation) {
  return Typesetter(text, notation).as_prose();
}

std::string formula(std::string_view text, Notation notation) {
  if (text.find('\n') == std::string_view::npos) {
    const Typesetter line(text, notation);
    return line.has_words() ? R"(\textrm{)" + line.as_prose() + "}" : line.as_formula();
  }
  std::string out = "\\begin{tabular}{@{}l@{}}\n";
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    // The braces keep a [ or a * from being taken for part of the \\ before it.
    out += "{" + prose(line, notation) + "} \\\\\n";
  }
  return out + R"(\end{tabular})";
}

}  // namespace upstar::tex
