#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "lang/runtime/call.hpp"

namespace upstar {

// Questions and answers from inside a built-in.
class Dialogue {
 public:
  explicit Dialogue(const Call& call) : call_(call) {}

  void say(std::string_view text) const;

  // The answer, trimmed. Nothing if the user quits or the input ends.
  std::optional<std::string> ask(std::string_view question) const;

  // The index of the choice that the answer starts to spell; no answer is the first. It asks again
  // until it gets one.
  std::optional<std::size_t> choose(std::string_view question,
                                    std::initializer_list<std::string_view> choices) const;

 private:
  const Call& call_;
};

// Whether `answer` is `word` or the start of it.
inline bool abbreviates(std::string_view answer, std::string_view word) {
  return !answer.empty() && word.starts_with(answer);
}

}  // namespace upstar
