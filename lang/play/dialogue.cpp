#include "lang/play/dialogue.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/plain_text.hpp"
#include "values/support/text.hpp"

namespace upstar {

void Dialogue::say(std::string_view text) const {
  call_.print(printable(in_notation(text, call_.notation())));
}

std::optional<std::string> Dialogue::ask(std::string_view question) const {
  Host& host = call_.interpreter().host();
  const std::optional<std::string> line =
      host.read_line(call_.guard(), in_notation(question, call_.notation()) + ' ');
  if (!line) return std::nullopt;
  std::string answer(trimmed(*line));
  // Nothing echoes a pipe, and the game should read well all the same.
  if (host.input() == Host::Input::piped) say(trimmed(fmt::format("{} {}", question, answer)));
  const std::string word = lower_case(answer);
  if (abbreviates(word, "quit") || word == ":quit" || word == "exit") return std::nullopt;
  return answer;
}

std::optional<std::size_t> Dialogue::choose(std::string_view question,
                                            std::initializer_list<std::string_view> choices) const {
  const std::string whole = fmt::format("{} [{}]", question, fmt::join(choices, "/"));
  while (const std::optional<std::string> answer = ask(whole)) {
    const std::string typed = lower_case(*answer);
    const auto choice = std::ranges::find_if(choices, [&](std::string_view word) {
      return word.starts_with(typed) || word == in_notation(typed, Notation::ascii);
    });
    if (choice != choices.end()) return choice - choices.begin();
    say(fmt::format("Type {}, or quit. Enter alone means {}.", fmt::join(choices, " or "),
                    *choices.begin()));
  }
  return std::nullopt;
}

}  // namespace upstar
