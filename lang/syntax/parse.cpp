#include "lang/syntax/parse.hpp"

#include <tao/pegtl/memory_input.hpp>
#include <tao/pegtl/parse.hpp>
#include <utility>

#include "lang/syntax/grammar.hpp"

namespace upstar::syntax {
namespace {

void read_script(ParseState& state) {
  if (const auto bytes = state.script.source->first_undecodable()) {
    throw SyntaxError("these bytes are not valid text: save the script as UTF-8", *bytes);
  }
  tao::pegtl::memory_input<tao::pegtl::tracking_mode::lazy> input(state.text().data(),
                                                                  state.text().size(), "");
  tao::pegtl::parse<grammar::WholeScript>(input, state);
}

}  // namespace

Script parse(std::shared_ptr<const Source> source, Guard& guard) {
  ParseState state(std::move(source), guard);
  read_script(state);
  state.script.body = std::move(state.innermost().body);
  return std::move(state.script);
}

bool is_unfinished(std::string_view text, Guard& guard) {
  return lines_before_unfinished(text, guard).has_value();
}

std::optional<std::size_t> lines_before_unfinished(std::string_view text, Guard& guard) {
  // Only a mistake that lies past the line end can be mended by another line.
  ParseState state(std::make_shared<const Source>("", std::string(text) + '\n'), guard);
  try {
    read_script(state);
    return std::nullopt;
  } catch (const SyntaxError& error) {
    if (error.kind() != SyntaxError::Kind::unfinished) return std::nullopt;
  }
  const Block& whole = state.enclosures.front().body;
  return whole.empty() ? 0 : state.script.source->line_of(whole.back()->span.end);
}

}  // namespace upstar::syntax
