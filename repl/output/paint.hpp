#pragma once

#include <string>
#include <string_view>

namespace upstar::repl {

// The parameters of ANSI escapes, by what they mark.
namespace style {
inline constexpr std::string_view strong = "1";
inline constexpr std::string_view faint = "2";
inline constexpr std::string_view result = "36";
inline constexpr std::string_view good = "32";
inline constexpr std::string_view bad = "1;31";
inline constexpr std::string_view warning = "1;33";
inline constexpr std::string_view prompt = "1;32";
}  // namespace style

// Colours text, if its stream takes colour.
struct Paint {
  bool is_on = false;

  std::string start(std::string_view style) const {
    return is_on ? "\x1b[" + std::string(style) + "m" : "";
  }
  std::string stop() const { return start("0"); }
  std::string operator()(std::string_view style, std::string_view text) const {
    return start(style).append(text).append(stop());
  }
};

}  // namespace upstar::repl
