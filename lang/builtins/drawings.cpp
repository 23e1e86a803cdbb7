#include "lang/builtins/drawings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <utility>

#include "games/analysis.hpp"
#include "games/compose.hpp"
#include "games/loopy.hpp"
#include "games/pictures/figure_scene.hpp"
#include "games/pictures/limits.hpp"
#include "games/pictures/scatter_plot.hpp"
#include "games/pictures/terminal.hpp"
#include "games/pictures/thermograph_picture.hpp"
#include "games/presentation.hpp"
#include "games/tex/prose.hpp"
#include "lang/builtins/theory.hpp"
#include "lang/runtime/drawable.hpp"

namespace upstar {
namespace {

struct ExtraName {
  std::string_view word;
  bool Extras::* flag;
  std::string_view serves;
};

constexpr auto extra_names = std::to_array<ExtraName>({
    {"numbers", &Extras::numbers, "a position"},
    {"values", &Extras::values, "Hackenbush or a game tree"},
    {"cuts", &Extras::cuts, "Hackenbush"},
    {"boards", &Extras::boards, "a game tree"},
    {"options", &Extras::options, "a thermograph"},
});

void allow_only(const Extras& asked, const Extras& allowed) {
  for (const auto& [word, flag, serves] : extra_names) {
    if (asked.*flag && !(allowed.*flag)) {
      throw Error(fmt::format("\"{}\" is only for a picture of {}", word, serves));
    }
  }
}

struct Drawing {
  std::function<pictures::Canvas(Notation)> canvas;
  std::function<pictures::Scene()> scene;

  Picture picture() const {
    return {.in_characters = [draw = canvas](
                                 Notation notation,
                                 bool has_colour) { return draw(notation).text(has_colour); },
            .scene = scene};
  }
};

Drawing tree_drawing(Engine& engine, const pictures::GameTree& tree, const Extras& extras) {
  allow_only(extras, {.values = true, .boards = true});
  const pictures::GameTree::Style style{.has_boards = extras.boards, .has_values = extras.values};
  return {
      [&engine, tree, style](Notation notation) { return tree.canvas(engine, notation, style); },
      [&engine, tree, style] { return tree.scene(engine, style); }};
}

// Of anything but a list or a ruleset's position.
Drawing drawing_of(Engine& engine, const Argument& x, const Extras& extras) {
  Store& store = engine.store();
  if (const auto* entity = x.as<GameTreeEntity>())
    return tree_drawing(engine, entity->tree(), extras);
  if (const auto* entity = x.as<ThermographEntity>()) {
    allow_only(extras, {.options = true});
    const pictures::ThermographPlot plot(engine, *entity->game(), extras.options);
    return {[&store, plot](Notation notation) { return thermograph_canvas(store, plot, notation); },
            [&store, plot] { return thermograph_scene(store, plot); }};
  }
  if (const auto* entity = x.as<OrderDiagramEntity>()) {
    allow_only(extras, {});
    const pictures::OrderDiagram& diagram = entity->diagram();
    return {[&store, diagram](Notation notation) { return diagram.canvas(store, notation); },
            [&store, diagram] { return diagram.scene(store); }};
  }
  if (const auto* drawable = x.as<Drawable>()) {
    allow_only(extras, {.numbers = true});
    const std::vector<Figure> figures{drawable->figure()};
    const auto numbers = extras.numbers ? pictures::Numbers::shown : pictures::Numbers::hidden;
    return {[figures](Notation notation) {
              return canvas_of(figures, notation, pictures::Numbers::shown);
            },
            [&engine, figures, numbers] { return scene_of(engine.guard(), figures, numbers); }};
  }
  if (!x.is_game() && type_of(x.object()).position(engine, x.object()) == nullptr) {
    x.reject("a game, a game tree, a thermograph, an order diagram or a list");
  }
  // A bare form or value has no picture but its tree, which has nothing to number.
  Extras of_tree = extras;
  of_tree.numbers = false;
  return tree_drawing(engine, {engine, x.position()}, of_tree);
}

Picture picture_with_extras(Engine& engine, const Positions& positions, const Extras& extras) {
  if (extras.values && extras.cuts)
    throw Error(R"(an edge has room for "values" or for "cuts", not both)");
  const auto has_edges = [&](const PositionPtr& g) {
    return std::ranges::any_of(figures_of(engine, *g, Notation::book), [](const Figure& figure) {
      const auto* graph = std::get_if<GraphFigure>(&figure);
      return graph != nullptr && graph->is_grounded;
    });
  };
  const bool has_notes =
      (extras.values || extras.cuts) && std::ranges::any_of(positions, has_edges);
  allow_only(extras, {.numbers = true, .values = has_notes, .cuts = has_notes});
  const EdgeValues notes = extras.cuts ? EdgeValues::cuts : EdgeValues::branches;
  return picture_of_positions(engine, positions,
                              extras.numbers ? pictures::Numbers::shown : pictures::Numbers::hidden,
                              has_notes ? notes : EdgeValues::none);
}

// Nothing unless the items are all numbers or all nimbers, and none is written as a position.
std::optional<Drawing> plot_of(const Store& store, const ListArgument& items) {
  std::vector<double> heights;
  bool has_numbers = false;
  bool has_nimbers = false;
  for (const Argument item : items) {
    const Object& object = item.object();
    const Integer* n = object.is(Object::Kind::value) ? store.as_nimber(object.value()) : nullptr;
    if (!object.is_number() && n == nullptr) return std::nullopt;
    const Rational height = n != nullptr ? Rational(*n) : object.number();
    if (!height.is_zero()) (n != nullptr ? has_nimbers : has_numbers) = true;
    heights.push_back(height.to_double());
    if (std::abs(heights.back()) > pictures::largest_plotted)
      item.reject("between -10^15 and 10^15");
  }
  if (has_numbers && has_nimbers) return std::nullopt;
  const auto kind = has_nimbers ? pictures::Heights::nimbers : pictures::Heights::numbers;
  return Drawing{
      [heights, kind](Notation notation) { return scatter_canvas(heights, notation, kind); },
      [heights, kind] { return scatter_scene(heights, kind); }};
}

// They hang from one line. Past those that a file can hold, the rest are only counted.
Drawing row_of(std::vector<Drawing> drawings, std::size_t count) {
  const auto canvas = [drawings, count](Notation notation) {
    const auto picture = [&](std::size_t index) {
      return index < drawings.size() ? drawings[index].canvas(notation)
                                     : pictures::Canvas(notation);
    };
    return side_by_side(count, picture, notation, pictures::Level::tops);
  };
  const auto scene = [drawings = std::move(drawings), count] {
    pictures::require_drawable(count, pictures::most_figures, "parts");
    std::vector<pictures::Scene> scenes;
    for (const Drawing& drawing : drawings) {
      const pictures::Scene own = drawing.scene();
      scenes.emplace_back().add(own, {0, -own.bounds().high.y});
    }
    return in_rows(scenes, 1);
  };
  return {canvas, scene};
}

// A loopy game with nothing to show but its form is better drawn as its graph.
bool has_own_picture(Engine& engine, const Argument& x) {
  if (!x.is_game() || is_bare_form(*x.position())) return false;
  const PositionPtr g = x.position();
  if (!is_loopy(*g)) return true;
  if (g->presentation() != nullptr)
    return !g->presentation()->figures(engine, Notation::book).empty();
  return !std::ranges::all_of(figures_of(engine, *g, Notation::book), [](const Figure& figure) {
    return std::holds_alternative<TextFigure>(figure);
  });
}

Picture picture_of_list(Call& call, const Extras& extras) {
  const ListArgument items = call[0].list();
  if (items.empty()) call[0].reject("something to draw");
  if (const std::optional<Drawing> plot = plot_of(call.store(), items)) {
    allow_only(extras, {});
    return plot->picture();
  }
  bool has_positions = false;
  for (const Argument item : items)
    has_positions = has_positions || has_own_picture(call.engine(), item);
  if (has_positions) {
    Positions games;
    for (const Argument item : items) games.push_back(item.position());
    return picture_with_extras(call.engine(), games, extras);
  }
  std::vector<Drawing> drawings;
  for (std::size_t index = 0; index < std::min(items.size(), pictures::most_figures); ++index) {
    drawings.push_back(drawing_of(call.engine(), items[index], extras));
  }
  return row_of(std::move(drawings), items.size()).picture();
}

// A picture on its own; inside anything else, the call that makes it.
void write_drawn(Printer& out, const Drawing& drawing,
                 const std::function<std::string(Notation)>& call_text) {
  const bool is_latex = out.notation() == Notation::latex;
  if (out.style() == Printer::Style::form || out.is_nested()) {
    out.put(is_latex ? tex::formula(call_text(Notation::book)) : call_text(out.notation()));
  } else {
    out.put(is_latex ? to_tikz(drawing.scene()) : drawing.canvas(out.notation()).text(false));
  }
}

}  // namespace

void GameTreeEntity::write(Printer& out, const Object& /*self*/) const {
  Engine& engine = out.engine();
  write_drawn(out, tree_drawing(engine, tree_, {}), [&](Notation notation) {
    const std::string root = out.style() == Printer::Style::form
                                 ? root_->form(engine, notation)
                                 : brief_form(engine, *root_, notation, sample_characters);
    return "game_tree(" + root + (depth_ ? fmt::format(", {})", *depth_) : ")");
  });
}

void OrderDiagramEntity::write(Printer& out, const Object& /*self*/) const {
  Store& store = out.engine().store();
  const Drawing drawing{[&](Notation notation) { return diagram_.canvas(store, notation); },
                        [&] { return diagram_.scene(store); }};
  write_drawn(out, drawing, [&](Notation notation) {
    std::string list;
    for (const Value g : diagram_.values())
      list += (list.empty() ? "" : ", ") + to_text(store, g, notation);
    return "order_diagram([" + list + "])";
  });
}

bool Extras::add(std::string_view word) {
  const auto found = std::ranges::find(extra_names, word, &ExtraName::word);
  if (found != extra_names.end()) this->*found->flag = true;
  return found != extra_names.end();
}

Picture picture_of_argument(Call& call, Extras extras) {
  if (call[0].is_list()) return picture_of_list(call, extras);
  if (has_own_picture(call.engine(), call[0]))
    return picture_with_extras(call.engine(), {call[0].position()}, extras);
  return drawing_of(call.engine(), call[0], extras).picture();
}

}  // namespace upstar
