#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace upstar::syntax {

// The call with its quotes, if the offset lies in a board or a picture that has none, as in
// `hackenbush(BRB)`.
std::optional<std::string> hint_for_unquoted_board(std::string_view text, std::uint32_t offset);

}  // namespace upstar::syntax
