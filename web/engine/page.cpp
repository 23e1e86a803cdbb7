#include "web/engine/page.hpp"

#include <emscripten/em_js.h>

#include <exception>
#include <string>

#include "web/engine/request.hpp"

// clang-format off
EM_JS_DEPS(upstar_page, "$UTF8ToString");
EM_JS(void, upstar_post, (const char* json), { Module["hooks"].post(UTF8ToString(json)); });
EM_JS(bool, upstar_wants_stop, (), { return Module["hooks"].wantsStop(); });
// clang-format on

namespace upstar::web {
namespace {

Json reply_to(const char* name, const char* arguments) {
  static Session session;
  std::string problem = "there is no such request";
  try {
    if (const Request* request = Request::find(name)) {
      return request->answer(session, Json::parse(arguments));
    }
  } catch (const std::exception& error) {
    problem = error.what();
  }
  const std::string text = "the page's request `" + std::string(name) + "` failed: " + problem;
  return {{"failure", {{"kind", "error"}, {"text", text}}}};
}

}  // namespace

void post_to_page(const Json& message) { upstar_post(text_of(message).c_str()); }

bool page_wants_stop() { return upstar_wants_stop(); }

}  // namespace upstar::web

// The one entry point. The reply lasts until the next call.
extern "C" const char* upstar_request(const char* name, const char* arguments) {
  static std::string reply;
  reply = upstar::web::text_of(upstar::web::reply_to(name, arguments));
  return reply.c_str();
}
