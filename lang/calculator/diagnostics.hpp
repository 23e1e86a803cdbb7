#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "lang/runtime/event.hpp"

namespace upstar {

// What a piece of a message is, for the host to mark as it likes.
enum class Emphasis : std::uint8_t { place, margin, warning, failure };
using Emphasise = std::function<std::string(Emphasis, std::string_view)>;

// How a person sees a note, a failed check, an error, a limit or an interrupt, in a font of
// fixed width and with no control characters:
//
//   lesson.cgt:3:5: error: the cause
//     3 | 1 + birthdy(1)
//       |     ^~~~~~~
//     in f, called at lesson.cgt:9:1
std::string diagnostic(const Event& event, Notation notation, const Emphasise& emphasise = {});

// Any event as a terminal without colour shows it. It is empty if there is nothing to show.
std::string plain_text_of(const Event& event, Notation notation);

}  // namespace upstar
