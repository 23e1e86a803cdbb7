#include "web/engine/play/tabletop.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "games/analysis.hpp"
#include "games/compose.hpp"
#include "values/support/errors.hpp"

namespace upstar::web {
namespace {

constexpr std::size_t most_offered_moves = 20'000;
constexpr std::size_t longest_result_shown = 80;

std::unique_ptr<Surface> surface_of(Engine& engine, const Position& part) {
  const std::vector<Figure> figures = figures_of_part(engine, part);
  for (const auto make : {heap_surface, cake_surface, grid_surface, graph_surface}) {
    if (auto surface = make(engine, part, figures)) return surface;
  }
  return nullptr;
}

std::vector<Tabletop::Part> laid_out(Engine& engine, const Positions& positions) {
  std::vector<Tabletop::Part> parts;
  for (const PositionPtr& g : positions) parts.push_back({g, surface_of(engine, *g)});
  return parts;
}

PositionPtr sum_of(const std::vector<Tabletop::Part>& parts) {
  Positions terms;
  for (const Tabletop::Part& part : parts) terms.push_back(part.position);
  return sum_position(std::move(terms));
}

}  // namespace

Tabletop::Tabletop(Engine& engine, const PositionPtr& start, Terms terms)
    : Tabletop(engine, laid_out(engine, parts_on_table(engine, start)), terms) {}

Tabletop::Tabletop(Engine& engine, std::vector<Part> parts, Terms terms)
    : engine_(&engine), parts_(std::move(parts)), match_(engine, sum_of(parts_), terms) {}

// The moves of a sum are those of each term in turn.
const std::vector<Tabletop::Offer>& Tabletop::offers() {
  if (offers_.size() == match_.moves().size()) return offers_;
  if (match_.moves().size() > most_offered_moves) {
    throw TooCostly(fmt::format("this position has {} moves, past the limit of {} to choose from",
                                match_.moves().size(), most_offered_moves));
  }
  std::vector<Offer> all;
  for (std::size_t part = 0; part < parts_.size(); ++part) {
    const auto& [position, surface] = parts_[part];
    Moves moves = position->moves(*engine_, match_.turn());
    std::vector<Gestures> gestures;
    if (surface) gestures = surface->gestures(*engine_, match_.turn(), moves);
    gestures.resize(moves.size());
    for (std::size_t index = 0; index < moves.size(); ++index) {
      all.push_back({part, std::move(moves[index]), std::move(gestures[index])});
    }
  }
  return offers_ = std::move(all);
}

const Gesture* Tabletop::gesture_of(Choice choice) {
  if (choice.move < offers().size()) {
    const Gestures& gestures = offers_[choice.move].gestures;
    if (choice.gesture < gestures.size()) return &gestures[choice.gesture];
    if (choice.gesture == 0) return nullptr;
  }
  throw Error("there is no such move in this position");
}

Tabletop Tabletop::after(Choice choice) {
  const Gesture* gesture = gesture_of(choice);
  const Offer& offer = offers_[choice.move];
  Positions pieces = parts_on_table(*engine_, offer.move.result);
  std::vector<Part> replacement;
  if (gesture != nullptr && pieces.size() == 1) {
    auto surface = parts_[offer.part].surface->after(*engine_, match_.turn(), *pieces[0], *gesture);
    if (surface) replacement.push_back({pieces[0], std::move(surface)});
  }
  if (gesture != nullptr && gesture->is_mirrored) std::ranges::reverse(pieces);
  if (replacement.empty()) replacement = laid_out(*engine_, pieces);

  std::vector<Part> parts = parts_;
  const auto place = parts.erase(parts.begin() + static_cast<std::ptrdiff_t>(offer.part));
  parts.insert(place, replacement.begin(), replacement.end());
  return {*engine_, std::move(parts), {opponent(match_.turn()), match_.terms().convention}};
}

std::string Tabletop::words_for(Choice choice) {
  const Gesture* gesture = gesture_of(choice);
  const std::string& action = match_.moves()[choice.move].action;
  if (gesture != nullptr) return gesture->is_mirrored ? action + ", from the far end" : action;
  // With nothing to click, the action may say no more than "choose option 2".
  const Position& result = *offers_[choice.move].move.result;
  return action + " → " + brief_form(*engine_, result, Notation::book, longest_result_shown);
}

std::size_t Tabletop::index_of(const Move& move) {
  const Moves& moves = match_.moves();
  const Identity wanted = move.result->identity(*engine_);
  std::optional<std::size_t> alike;
  for (std::size_t index = 0; index < moves.size(); ++index) {
    if (moves[index].action != move.action) continue;
    if (moves[index].result->identity(*engine_) == wanted) return index;
    if (!alike) alike = index;
  }
  if (!alike) throw Error(fmt::format("\"{}\" is not among this position's moves", move.action));
  return *alike;
}

}  // namespace upstar::web
