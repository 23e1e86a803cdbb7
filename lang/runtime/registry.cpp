#include "lang/runtime/registry.hpp"

#include <algorithm>

#include "values/support/text.hpp"

namespace upstar {

void Registry::add(std::string_view topic, std::span<const Builtin> builtins) {
  for (const Builtin& builtin : builtins) builtins_.emplace_back(builtin).topic = topic;
}

void Registry::extend_to_infinite_games(std::string_view name, Object (*body)(Call&)) {
  for (Builtin& builtin : builtins_) {
    if (builtin.name == name) builtin.infinite_body = body;
  }
}

std::vector<std::string_view> Registry::topics() const {
  std::vector<std::string_view> topics;
  for (const Builtin& builtin : builtins_) {
    if (std::ranges::find(topics, builtin.topic) == topics.end()) topics.push_back(builtin.topic);
  }
  return topics;
}

const Builtin* Registry::find(std::string_view name) const {
  const auto found = std::ranges::find(builtins_, name, &Builtin::name);
  return found != builtins_.end() ? &*found : nullptr;
}

std::vector<const Builtin*> Registry::search(std::string_view word) const {
  const auto has_word = [wanted = lower_case(word)](std::string_view text) {
    return lower_case(text).find(wanted) != std::string::npos;
  };
  std::vector<const Builtin*> found;
  for (const Builtin& builtin : builtins_) {
    if (has_word(builtin.name)) found.push_back(&builtin);
  }
  for (const Builtin& builtin : builtins_) {
    if (!has_word(builtin.name) && (has_word(builtin.topic) || has_word(builtin.help))) {
      found.push_back(&builtin);
    }
  }
  return found;
}

}  // namespace upstar
