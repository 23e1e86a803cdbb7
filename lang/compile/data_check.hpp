#pragma once

#include "lang/runtime/registry.hpp"
#include "lang/syntax/tree.hpp"

namespace upstar {

// Throws SyntaxError unless the expression is an object as it might print: it has no name or call
// but those of built-ins with is_literal, and no operator but those in the names of values.
void require_data(Guard& guard, const Registry& registry, const syntax::Source& source,
                  const syntax::Expression& expression);

}  // namespace upstar
