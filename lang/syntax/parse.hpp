#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "lang/syntax/tree.hpp"
#include "values/support/guard.hpp"

namespace upstar::syntax {

// Reads a whole script, in time proportional to its length. Throws SyntaxError, or what the guard
// throws. The tree can be several times limits::nested_brackets deep, so a walk over it must poll.
Script parse(std::shared_ptr<const Source> source, Guard& guard);

// Whether a prompt should wait for another line: a bracket, block or string is still open, or the
// text ends in an infix operator. False if there is a mistake that no further line could mend.
bool is_unfinished(std::string_view text, Guard& guard);

// For such a text, the line on which its last whole statement ends, or 0. For any other, nothing.
std::optional<std::size_t> lines_before_unfinished(std::string_view text, Guard& guard);

// The words of the grammar, sorted. Of these only `game`, `loopy` and `memo` may also be names.
std::span<const std::string_view> keywords();

}  // namespace upstar::syntax
