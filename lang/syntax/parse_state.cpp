#include "lang/syntax/parse_state.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lang/syntax/statement_checks.hpp"
#include "values/notation.hpp"
#include "values/support/limits.hpp"

namespace upstar::syntax {

ParseState::ParseState(std::shared_ptr<const Source> source, Guard& its_guard)
    : guard(its_guard), enclosures{{Enclosure::Kind::block, {}, 0}}, scopes(1) {
  script.source = std::move(source);
}

std::string ParseState::excerpt(Span span) const {
  constexpr std::size_t most_characters = 40;
  std::string shown = shortened(text(span), most_characters, Notation::ascii);
  std::ranges::replace(shown, '\n', ' ');
  return shown;
}

Operand ParseState::pop() {
  const Operand operand = operands.back();
  operands.pop_back();
  check_used(*this, *operand.expression);
  return operand;
}

Expressions ParseState::pop_items() {
  Expressions items(operands.size() - innermost().first_operand);
  std::ranges::generate(items.rbegin(), items.rend(), [this] { return pop().expression; });
  return items;
}

Name ParseState::pop_name() {
  Name name = std::move(names.back());
  names.pop_back();
  return name;
}

void ParseState::open(Enclosure::Kind kind, Span opener) {
  guard.poll();
  const bool is_block = kind == Enclosure::Kind::block || kind == Enclosure::Kind::heading;
  require_shallow(enclosures.size(), is_block ? "brackets and blocks" : "brackets", opener);
  enclosures.push_back({kind, opener, operands.size()});
}

Span ParseState::close(Span closer) {
  const Span whole{innermost().opener.begin, closer.end};
  enclosures.pop_back();
  return whole;
}

void ParseState::note(Note::Topic topic, std::string message, Span span) {
  script.notes.push_back({topic, std::move(message), span});
}

bool ParseState::has_noted(Note::Topic topic) const {
  return std::ranges::find(script.notes, topic, &Note::topic) != script.notes.end();
}

void require_shallow(std::size_t depth, std::string_view things, Span span) {
  if (depth <= limits::nested_brackets) return;
  static_assert(limits::nested_brackets % 1000 == 0);
  throw SyntaxError(fmt::format("this passes the limit of {},000 nested {}",
                                limits::nested_brackets / 1000, things),
                    span, SyntaxError::Kind::limit);
}

}  // namespace upstar::syntax
