#pragma once

#include <string>
#include <string_view>

namespace upstar {

// Without white space at either end.
std::string_view trimmed(std::string_view text);

// With each control character but a newline or a tab, and each byte that is not UTF-8, spelt as an
// escape. A terminal would obey them.
std::string printable(std::string_view text);

}  // namespace upstar
