#pragma once

#include <optional>
#include <string_view>

namespace upstar {

// What to write for a name that people bring from the book, from CGSuite or from Python. Case and
// underscores do not count.
std::optional<std::string_view> advice_for_foreign_name(std::string_view name);

}  // namespace upstar
