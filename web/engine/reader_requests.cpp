#include <memory>

#include "lang/builtins/builtins.hpp"
#include "lang/calculator/commands.hpp"
#include "lang/syntax/diagnostic.hpp"
#include "lang/syntax/parse.hpp"
#include "web/engine/highlight.hpp"
#include "web/engine/request.hpp"
#include "web/engine/utf16.hpp"

// Questions about text, which run none of it: src/worksheet/reader.ts.
namespace upstar::web {
namespace {

Json read_tokens(Session& session, const Json& arguments) {
  const auto text = arguments.at("text").get<std::string>();
  Utf16Offsets offset_of(text);
  Json tokens = Json::array();
  for (const Token& token : tokens_of(text, session.calculator().registry())) {
    const std::size_t from = offset_of(token.begin);
    tokens.push_back(Json::array({token.kind, from, offset_of(token.end)}));
  }
  return tokens;
}

Json read_outline(Session& session, const Json& arguments) {
  const auto text = arguments.at("text").get<std::string>();
  Json outline = {{"statements", Json::array()}, {"isCommand", looks_like_command(text)}};
  if (looks_like_command(text)) return outline;
  const auto source = std::make_shared<const syntax::Source>("", text);
  Utf16Offsets offset_of(source->text());
  const auto json_of_span = [&](syntax::Span span) -> Json {
    const std::size_t from = offset_of(span.begin);
    return {{"from", from}, {"to", offset_of(span.end)}};
  };
  try {
    const syntax::Script script = syntax::parse(source, session.engine().guard());
    for (const syntax::Statement* statement : script.body) {
      outline["statements"].push_back(json_of_span(statement->span));
    }
  } catch (const syntax::SyntaxError& error) {
    outline["mistake"] = json_of_span(error.span());
    outline["mistake"]["text"] = error.what();
    outline["mistake"]["isUnfinished"] = session.calculator().is_unfinished(text);
  }
  return outline;
}

Json read_completions(Session& session, const Json& arguments) {
  const auto before = arguments.at("before").get<std::string>();
  const Completions completions = complete(before, session.calculator().registry(),
                                           arguments.at("names").get<std::vector<std::string>>());
  return {{"replaced", utf16_length(before.substr(before.size() - completions.replaced_bytes))},
          {"choices", completions.choices}};
}

Json read_reference(Session& session, const Json& /*arguments*/) {
  Json entries = Json::array();
  const auto add = [&](const Builtin& record, std::string_view topic) {
    entries.push_back({{"name", record.name},
                       {"topic", topic},
                       {"signature", record.signature},
                       {"help", record.help},
                       {"example", record.example},
                       {"result", record.result}});
  };
  for (const Builtin& record : language_records()) add(record, "Language");
  for (const Builtin& record : session.calculator().registry().all()) add(record, record.topic);
  return entries;
}

const Request tokens_request("tokens", read_tokens);
const Request outline_request("outline", read_outline);
const Request completions_request("completions", read_completions);
const Request reference_request("reference", read_reference);

}  // namespace
}  // namespace upstar::web
