#include "lang/syntax/parse.hpp"

#include <tao/pegtl/memory_input.hpp>
#include <tao/pegtl/parse.hpp>
#include <utility>

#include "lang/syntax/grammar.hpp"

namespace upstar::syntax {

Script parse(std::shared_ptr<const Source> source, Guard& guard) {
  if (const auto bytes = source->first_undecodable()) {
    throw SyntaxError("these bytes are not valid text: save the script as UTF-8", *bytes);
  }
  ParseState state(std::move(source), guard);
  tao::pegtl::memory_input<tao::pegtl::tracking_mode::lazy> input(state.text().data(),
                                                                  state.text().size(), "");
  tao::pegtl::parse<grammar::WholeScript>(input, state);
  state.script.body = std::move(state.innermost().body);
  return std::move(state.script);
}

bool is_unfinished(std::string_view text, Guard& guard) {
  try {
    // Only a mistake that lies past the line end can be mended by another line.
    parse(std::make_shared<const Source>("", std::string(text) + '\n'), guard);
    return false;
  } catch (const SyntaxError& error) {
    return error.kind() == SyntaxError::Kind::unfinished;
  }
}

}  // namespace upstar::syntax
