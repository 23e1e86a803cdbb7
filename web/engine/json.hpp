#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace upstar::web {

using Json = nlohmann::json;

// A string of the language need not be UTF-8.
inline std::string text_of(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace upstar::web
