#pragma once

#include <cstdint>
#include <string_view>

#include "web/engine/json.hpp"
#include "web/engine/session.hpp"

namespace upstar::web {

// Something that the page may ask for. A file adds its own, by defining one:
//
//   const Request birthday_request("birthday", [](Session& session, const Json& arguments) -> Json
//   {
//     ...
//   });
//
// and declares its types in `Requests`, of src/engine/protocol.ts.
class Request {
 public:
  using Handler = Json (*)(Session&, const Json& arguments);

  enum class Running : std::uint8_t {
    supervised,  // inside Calculator::perform(), so that a Failure rejects the page's promise
    alone,       // for a handler that deals with the calculator's Endings itself
  };

  Request(std::string_view name, Handler handler, Running running = Running::supervised) noexcept;
  Request(const Request&) = delete;
  Request& operator=(const Request&) = delete;
  ~Request() = default;

  // Null if there is none.
  static const Request* find(std::string_view name);

  // {"value": ...} or {"failure": an event}.
  Json answer(Session& session, const Json& arguments) const;

 private:
  std::string_view name_;
  Handler handler_;
  Running running_;
  const Request* next_;
};

}  // namespace upstar::web
