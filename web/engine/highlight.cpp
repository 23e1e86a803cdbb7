#include "web/engine/highlight.hpp"

#include <tao/pegtl/memory_input.hpp>
#include <tao/pegtl/parse.hpp>

#include "lang/syntax/tokens.hpp"
#include "lang/syntax/words.hpp"

namespace upstar::web {
namespace {

namespace rules = syntax::grammar;
namespace peg = tao::pegtl;

using Number = peg::sor<rules::Decimal, rules::Digits, rules::GlyphFraction, rules::Superscripts>;
using ValueSign = peg::sor<peg::utf8::one<U'↑', U'↓', U'⇑', U'⇓'>, rules::PlusMinus, rules::Star,
                           rules::Caret, rules::TinySign, rules::MinySign>;
using FormSign =
    peg::sor<rules::Bars, peg::one<'{', '}'>, rules::OpeningAngle, rules::ClosingAngle>;
using UnclosedString = peg::seq<rules::Quote, peg::star<peg::any>>;

// In bytes, or 0 if the text does not start so.
template <class Rule>
std::size_t length_of(std::string_view text) {
  peg::memory_input<peg::tracking_mode::lazy> input(text.data(), text.size(), "");
  return peg::parse<Rule>(input) ? text.size() - input.size() : 0;
}

std::string_view kind_of_word(std::string_view word, std::string_view after,
                              const Registry& registry) {
  // A word of the grammar that may also be a name is a keyword only before another word.
  const bool is_keyword =
      syntax::is_keyword(word) ||
      (length_of<peg::sor<rules::GameWord, rules::LoopyWord, rules::MemoWord>>(word) > 0 &&
       length_of<peg::seq<rules::Spaces, rules::Word>>(after) > 0);
  if (is_keyword) return "keyword";
  if (syntax::is_down(word)) return "value";
  return registry.find(word) == nullptr ? "name" : "builtin";
}

// Its kind is empty if it has no colour.
Token token_at(std::string_view text, std::size_t begin, const Registry& registry) {
  const std::string_view rest = text.substr(begin);
  const auto token = [begin](std::string_view kind, std::size_t length) {
    return Token{kind, begin, begin + length};
  };
  const bool starts_comment =
      rest.starts_with('#') ||
      (rest.starts_with("//") && syntax::is_first_on_line(text, static_cast<std::uint32_t>(begin)));
  if (starts_comment) return token("comment", length_of<rules::RestOfLine>(rest));
  if (const std::size_t n = length_of<peg::sor<rules::QuotedText, UnclosedString>>(rest)) {
    return token("string", n);
  }
  if (const std::size_t n = length_of<rules::Word>(rest)) {
    return token(kind_of_word(rest.substr(0, n), rest.substr(n), registry), n);
  }
  if (const std::size_t n = length_of<peg::sor<Number, ValueSign>>(rest)) return token("value", n);
  if (const std::size_t n = length_of<FormSign>(rest)) return token("form", n);
  return token("", length_of<peg::sor<peg::utf8::any, peg::any>>(rest));
}

}  // namespace

std::vector<Token> tokens_of(std::string_view text, const Registry& registry) {
  std::vector<Token> tokens;
  for (std::size_t begin = 0; begin < text.size();) {
    const Token token = token_at(text, begin, registry);
    if (!token.kind.empty()) tokens.push_back(token);
    begin = token.end;
  }
  return tokens;
}

}  // namespace upstar::web
