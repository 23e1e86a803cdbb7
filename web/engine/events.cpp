#include "web/engine/events.hpp"

#include <array>
#include <utility>

#include "lang/runtime/picture.hpp"
#include "lang/runtime/printing.hpp"
#include "lang/runtime/tables.hpp"
#include "web/engine/utf16.hpp"

namespace upstar::web {
namespace {

// In the order of Event::Kind.
constexpr auto kind_names =
    std::to_array<std::string_view>({"result", "print", "picture", "check", "explanation", "game",
                                     "note", "tally", "timing", "error", "limit", "interrupt"});
static_assert(kind_names.size() == static_cast<std::size_t>(Event::Kind::interrupt) + 1);

// Past this size a list is only text.
constexpr std::size_t most_characters_itemised = 2000;
constexpr std::size_t most_table_cells_kept = 2500;
constexpr std::size_t most_table_cells = 20'000;
constexpr std::size_t most_bytes_of_text = 1'000'000;

std::string cut_to_size(std::string_view text) {
  if (text.size() <= most_bytes_of_text) return std::string(text);
  return std::string(text.substr(0, most_bytes_of_text)) +
         "… (the page shows no more; write_text gives all of it)";
}

bool is_small_enough(const Table& table) {
  return table.rows.empty() ||
         std::uint64_t{table.rows.size()} * table.rows.front().size() <= most_table_cells;
}

Json json_of_place(const Place& place) {
  if (place.line == 0) return nullptr;
  const std::size_t from = utf16_length(place.script.substr(0, place.begin));
  constexpr std::size_t context = 200;
  const std::size_t cut = place.before.size() - std::min(place.before.size(), context);
  return {{"file", place.file},
          {"line", place.line},
          {"from", from},
          {"to", from + utf16_length(place.script.substr(place.begin, place.end - place.begin))},
          {"before", place.before.substr(cut)},
          {"marked", place.marked.substr(0, context)},
          {"after", place.after.substr(0, context)}};
}

// The items, if the list's text is just theirs, in brackets. A summary or a range is not.
Json json_of_items(Session& session, const Object& list, std::string_view text) {
  if (text.size() > most_characters_itemised || list.items().size() > text.size()) return nullptr;
  const Notation notation = session.calculator().options().notation;
  std::vector<std::string> texts;
  std::string joined;
  for (const Object& item : list.items()) {
    texts.push_back(preview(session.engine(), item, notation, most_characters_itemised));
    joined += (texts.size() == 1 ? "" : ", ") + texts.back();
    if (joined.size() > text.size()) return nullptr;
  }
  if (text != "[" + joined + "]") return nullptr;
  Json items = Json::array();
  for (std::size_t index = 0; index < texts.size(); ++index) {
    items.push_back(json_of_object(session, list.items()[index], texts[index]));
  }
  return items;
}

Json json_of_table(Session& session, const Table& table) {
  Json rows = Json::array();
  std::size_t cells = 0;
  for (const std::vector<Table::Cell>& row : table.rows) {
    rows.push_back(Json::array());
    for (const Table::Cell& cell : row) {
      const bool is_kept = ++cells <= most_table_cells_kept;
      rows.back().push_back(json_of_object(session, is_kept ? cell.object : Object(), cell.text));
    }
  }
  return rows;
}

Json json_of_layout(Session& session, const Step::Layout& layout) {
  Json json = {{"lead", layout.lead},
               {"svg", svg_of_figures(session, layout.figures, pictures::Numbers::shown)},
               {"items", Json::array()},
               {"closing", layout.closing}};
  for (const Step::Item& item : layout.items) {
    json["items"].push_back({{"text", item.text}, {"svg", svg_of_figures(session, item.figures)}});
  }
  if (layout.table) {
    json["table"] = {{"rows", layout.table->rows},
                     {"hasHeading", layout.table->has_heading},
                     {"hasTotal", layout.table->has_total}};
  }
  return json;
}

Json json_of_objection(Session& session, const Objection& objection) {
  Json parts = Json::array();
  for (const Objection::Part& part : objection.parts) {
    parts.push_back(
        {{"label", part.label}, {"shown", json_of_object(session, part.object, part.text)}});
  }
  return {{"claim", objection.claim},
          {"parts", std::move(parts)},
          {"steps", json_of_steps(session, objection.steps)}};
}

// A picture that is too crowded for a drawing may still have its characters.
void add_drawing(const Picture& picture, Json& json) {
  try {
    const pictures::Scene scene = picture.scene();
    json["svg"] = pictures::to_svg(scene);
    json["tikz"] = pictures::to_tikz(scene);
  } catch (const OutOfMemory&) {
    throw;
  } catch (const LimitReached&) {
    json["svg"] = nullptr;
  }
}

}  // namespace

Json json_of_object(Session& session, const Object& object, std::string_view text) {
  Json json = {{"kind", kind_name(object)}, {"text", cut_to_size(text)}};
  if (object.is_game() || object.is(Object::Kind::entity)) {
    json["isGame"] = object.is_game();
    json["handle"] = static_cast<std::uint32_t>(session.calculator().keep(object));
  } else if (object.is(Object::Kind::list)) {
    json["items"] = json_of_items(session, object, text);
  }
  return json;
}

Json json_of_steps(Session& session, const std::vector<Step>& steps) {
  Json all = Json::array();
  for (const Step& step : steps) {
    all.push_back({{"rule", step.rule}, {"text", step.text}});
    if (step.layout) all.back()["layout"] = json_of_layout(session, *step.layout);
  }
  return all;
}

Json svg_of_figures(Session& session, const std::vector<Figure>& figures,
                    pictures::Numbers numbers) {
  if (figures.empty()) return nullptr;
  try {
    return pictures::to_svg(pictures::scene_of(session.engine().guard(), figures, numbers));
  } catch (const OutOfMemory&) {
    throw;
  } catch (const LimitReached&) {
    return nullptr;
  }
}

Json json_of_event(Session& session, const Event& event) {
  Json json = {{"kind", kind_names.at(static_cast<std::size_t>(event.kind))},
               {"text", cut_to_size(event.text)},
               {"holds", event.holds}};
  if (event.kind != Event::Kind::print) json["place"] = json_of_place(event.place);
  if (event.table && is_small_enough(*event.table)) {
    json["table"] = json_of_table(session, *event.table);
  } else if (!event.object.is(Object::Kind::nothing)) {
    json["shown"] = json_of_object(session, event.object, event.text);
  }
  if (event.picture) add_drawing(*event.picture, json);
  if (event.explanation) json["steps"] = json_of_steps(session, event.explanation->steps);
  if (event.objection) json["objection"] = json_of_objection(session, *event.objection);
  for (const Caller& caller : event.callers) {
    json["callers"].push_back({{"name", caller.name}, {"place", json_of_place(caller.place)}});
  }
  if (event.more_callers > 0) json["moreCallers"] = event.more_callers;
  return json;
}

}  // namespace upstar::web
