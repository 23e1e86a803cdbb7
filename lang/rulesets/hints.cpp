#include "lang/rulesets/hints.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/presentation.hpp"
#include "lang/runtime/drawable.hpp"
#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/sequences.hpp"

namespace upstar::rulesets {

using Hint = syntax::GameHint::Kind;

Objects Hints::arguments_from(const Object& given, std::size_t count, std::string_view role) const {
  if (count == 1) return {given};
  if (!given.is_list() || capped_length(given) != count) {
    graph_.interpreter().reject(role, fmt::format("a list of {} arguments", count), given);
  }
  const Object list = written_out(graph_.engine().guard(), given);
  return {list.items().begin(), list.items().end()};
}

Term Hints::find_stand_in(Term call) {
  const std::shared_ptr<Definition> definition = graph_.definition_of(call);
  Objects arguments = graph_.arguments_of(call);
  const std::size_t count = arguments.size();
  std::vector<Objects> parts;
  if (definition->has(Hint::split)) {
    graph_.run_hint(call, Hint::split, arguments, [&](const Object& given) {
      if (!given.is_list()) graph_.interpreter().reject("`split`", "a list of parts", given);
      for (Cursor cursor(given); cursor.has_next();) {
        graph_.engine().guard().poll();
        parts.push_back(arguments_from(cursor.next(), count, "a part in `split`"));
      }
    });
  } else {
    parts.push_back(std::move(arguments));
  }
  std::vector<Term> terms;
  for (Objects& part : parts) {
    if (definition->has(Hint::symmetry)) {
      Objects image;
      graph_.run_hint(call, Hint::symmetry, part, [&](const Object& given) {
        image = arguments_from(given, count, "`symmetry`");
      });
      part = std::move(image);
    }
    const Term term = graph_.call_of(definition, part);
    if (!known_stand_in(term)) remember(term, term);
    terms.push_back(*known_stand_in(term));
  }
  if (terms.size() > 1 && std::ranges::find(terms, call) != terms.end()) {
    stand_ins_[call.index()].reset();
    throw Error(fmt::format("`split` gives {} as one of several parts of itself",
                            graph_.position_of(call)->form(graph_.engine(), Notation::ascii)));
  }
  if (!known_stand_in(call)) remember(call, graph_.sum_of(terms));
  return *known_stand_in(call);
}

void Hints::remember(Term call, Term stand_in) {
  while (stand_ins_.size() <= call.index()) stand_ins_.push_back(std::nullopt);
  stand_ins_[call.index()] = stand_in;
}

std::optional<int> Hints::order_of(Term call) {
  if (!graph_.has_hint(call, Hint::order)) return std::nullopt;
  // Fractions count too, to a sixteenth.
  constexpr double scale = 16;
  constexpr double most = 1 << 20;
  double worth = 0;
  graph_.run_hint(call, Hint::order, graph_.arguments_of(call), [&](const Object& given) {
    worth = graph_.interpreter().number(given, "`order`").to_double();
  });
  return static_cast<int>(std::clamp(scale * worth, -most, most));
}

std::vector<Figure> figures_of(GameGraph& graph, Term call, Notation notation) {
  const Objects arguments = graph.arguments_of(call);
  std::vector<Figure> figures;
  if (!graph.has_hint(call, Hint::picture)) {
    for (const Object& argument : arguments) {
      if (const auto* drawable = argument.as<Drawable>()) figures.push_back(drawable->figure());
    }
    // With other arguments beside it, a board alone might not tell two positions apart.
    return figures.size() == arguments.size() ? figures : std::vector<Figure>{};
  }
  graph.run_hint(call, Hint::picture, arguments, [&](const Object& given) {
    if (const auto* drawable = given.as<Drawable>()) {
      figures = {drawable->figure()};
    } else if (given.is_string()) {
      figures = {TextFigure{std::string(given.text())}};
    } else if (given.is_game()) {
      const PositionPtr g = graph.interpreter().position(given, "`picture`");
      figures = upstar::figures_of(graph.engine(), *g, notation);
    } else {
      graph.interpreter().reject("`picture`", "a grid, a graph, a position or a string", given);
    }
  });
  return figures;
}

}  // namespace upstar::rulesets
