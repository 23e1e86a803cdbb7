#include "lang/calculator/json.hpp"

#include <nlohmann/json.hpp>

namespace upstar {
namespace {

using Json = nlohmann::ordered_json;

std::string_view json_type(Event::Kind kind) {
  switch (kind) {
    case Event::Kind::result:
      return "result";
    case Event::Kind::print:
    case Event::Kind::picture:
    case Event::Kind::game:
      return "print";
    case Event::Kind::check:
      return "check";
    case Event::Kind::explanation:
      return "explanation";
    default:
      return "error";
  }
}

Json json_of(const Step& step) {
  Json object;
  object["rule"] = step.rule;
  if (step.rewrite) {
    object["before"] = step.rewrite->before;
    object["after"] = step.rewrite->after;
  }
  object["text"] = step.text;
  return object;
}

void add_content(const Event& event, Json& object) {
  switch (event.kind) {
    case Event::Kind::result:
    case Event::Kind::print:
    case Event::Kind::picture:
    case Event::Kind::game:
      object["text"] = event.text;
      break;
    case Event::Kind::check:
      object["ok"] = event.holds;
      if (!event.holds) object["message"] = event.text;
      break;
    case Event::Kind::explanation:
      object["text"] = event.explanation->result;
      object["steps"] = Json::array();
      for (const Step& step : event.explanation->steps) object["steps"].push_back(json_of(step));
      break;
    default:
      object["column"] = event.place.line == 0 ? 0 : event.place.column();
      object["message"] = event.text;
  }
}

}  // namespace

bool has_json(const Event& event) {
  return event.kind != Event::Kind::note && event.kind != Event::Kind::tally &&
         event.kind != Event::Kind::timing;
}

std::string json_line(const Event& event, std::string_view main_script) {
  Json object;
  object["type"] = json_type(event.kind);
  if (event.place.line > 0 && event.place.file != main_script) object["file"] = event.place.file;
  object["line"] = event.place.line;
  add_content(event, object);
  // A file name or an argument need not be UTF-8.
  std::string line = object.dump(-1, ' ', false, Json::error_handler_t::replace);
  // It is text already, since the library would round a long integer.
  if (!event.data.empty()) line.insert(line.size() - 1, R"(,"data":)" + event.data);
  return line;
}

}  // namespace upstar
