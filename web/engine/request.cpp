#include "web/engine/request.hpp"

#include <utility>

namespace upstar::web {
namespace {

constinit const Request* newest_request = nullptr;

}  // namespace

Request::Request(std::string_view name, Handler handler, Running running) noexcept
    : name_(name), handler_(handler), running_(running), next_(newest_request) {
  newest_request = this;
}

const Request* Request::find(std::string_view name) {
  const Request* request = newest_request;
  while (request != nullptr && request->name_ != name) request = request->next_;
  return request;
}

Json Request::answer(Session& session, const Json& arguments) const {
  Json reply = Json::object();
  const auto work = [&] {
    Json value = handler_(session, arguments);
    reply["value"] = std::move(value);
  };
  session.start_request(/*shows_failures=*/running_ == Running::alone);
  if (running_ == Running::alone) {
    work();
  } else if (session.calculator().perform(work) != Ending::finished) {
    reply["failure"] = session.failure();
  }
  session.finish_request();
  return reply;
}

}  // namespace upstar::web
