#include "web/engine/play/replies.hpp"

#include <array>

#include "games/analysis.hpp"
#include "games/compose.hpp"
#include "games/infinite.hpp"
#include "games/loopy.hpp"
#include "values/loopy/notation.hpp"
#include "web/engine/play/patience.hpp"
#include "web/engine/play/rulesets.hpp"

namespace upstar::web {
namespace {

constexpr std::size_t longest_text_shown = 400;

Json json_of_spot(const Spot& spot, const Ruleset* ruleset) {
  constexpr std::array kinds = {"square", "counter", "coin", "vertex",
                                "joint",  "edge",    "seam", "caption"};
  Json json = {{"kind", kinds[static_cast<std::size_t>(spot.kind)]},
               {"x", spot.at.x},
               {"y", spot.at.y},
               {"name", spot.name},
               {"look", word_for(spot.look)},
               {"ink", word_for(spot.ink)}};
  if (!spot.text.empty()) json["text"] = spot.text;
  if (spot.span != Spot::Span::none) json["span"] = word_for(spot.span);
  if (spot.is_fresh) json["isFresh"] = true;
  if (spot.kind == Spot::Kind::seam) json["end"] = {{"x", spot.end.x}, {"y", spot.end.y}};
  if (spot.kind == Spot::Kind::edge) json["ends"] = {spot.from, spot.to};
  if (spot.kind == Spot::Kind::square && !spot.text.empty() && ruleset != nullptr) {
    if (const Symbol* symbol = ruleset->symbol(spot.text.front())) json["label"] = symbol->label;
  }
  return json;
}

}  // namespace

std::string_view word_for(Ink ink) {
  return std::array{"plain", "blue", "red", "green"}[static_cast<std::size_t>(ink)];
}

std::string_view word_for(Spot::Look look) {
  return std::array{
      "plain", "piece", "reserved", "blocked", "poison", "played", "gone"}[static_cast<std::size_t>(
      look)];
}

std::string_view word_for(Spot::Span span) {
  return std::array{"none", "across", "down", "covered"}[static_cast<std::size_t>(span)];
}

std::string_view word_for(Player player) { return player == Player::left ? "left" : "right"; }

Json json_of_parts(Engine& engine, const std::vector<Tabletop::Part>& parts) {
  Json all = Json::array();
  for (const auto& [position, surface] : parts) {
    const bool is_negative = position->shape() == Shape::negative;
    Json spots = Json::array();
    if (surface) {
      // The labels say whose a piece is, so a negative goes by its colours alone.
      const Ruleset* ruleset =
          is_negative ? nullptr : ruleset_called(call_name_of(engine, *position));
      for (const Spot& spot : surface->spots()) spots.push_back(json_of_spot(spot, ruleset));
    }
    all.push_back({{"form", brief_form(engine, *position, Notation::book, longest_text_shown)},
                   {"isNegative", is_negative},
                   {"spots", std::move(spots)}});
  }
  return all;
}

Json value_within(Engine& engine, const Position& g, double seconds) {
  const auto text = within(engine.guard(), seconds, [&] {
    if (infinite::is_infinite(g)) {
      const InfiniteValue value = infinite::value_of(engine, g);
      return shortened(to_text(engine.store(), value, Notation::book, longest_text_shown),
                       longest_text_shown, Notation::book);
    }
    if (is_loopy(g))
      return brief_text(engine.store(), loopy_value(engine, g), Notation::book, longest_text_shown);
    return brief_form(engine, *value_position(g.value(engine)), Notation::book, longest_text_shown);
  });
  return text ? Json(*text) : Json();
}

Json verdict_within(Engine& engine, const Position& g, Convention convention, double seconds) {
  const bool is_normal = convention == Convention::normal;
  Json value = is_normal ? value_within(engine, g, seconds) : Json();
  const auto winner =
      within(engine.guard(), seconds, [&] { return loopy_outcome(engine, g, convention); });
  return {{"value", std::move(value)}, {"outcome", winner ? Json(letter_of(*winner)) : Json()}};
}

}  // namespace upstar::web
