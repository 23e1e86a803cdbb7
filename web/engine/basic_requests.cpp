#include "web/engine/events.hpp"
#include "web/engine/request.hpp"

// What any view may ask about an object.
namespace upstar::web {
namespace {

const Request show_request("show", [](Session& session, const Json& subject) -> Json {
  session.calculator().show(session.object(subject));
  return nullptr;
});

const Request explain_request("explain", [](Session& session, const Json& subject) -> Json {
  session.calculator().explain(session.object(subject));
  return nullptr;
});

const Request draw_request("draw", [](Session& session, const Json& subject) -> Json {
  session.calculator().draw(session.object(subject));
  return nullptr;
});

const Request release_request("release", [](Session& session, const Json& arguments) -> Json {
  for (const Json& handle : arguments.at("handles")) {
    session.calculator().release(Handle{handle.get<std::uint32_t>()});
  }
  return nullptr;
});

}  // namespace
}  // namespace upstar::web
