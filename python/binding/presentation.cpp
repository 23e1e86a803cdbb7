#include "python/binding/presentation.hpp"

#include <algorithm>
#include <variant>
#include <vector>

#include "games/pictures/figure_scene.hpp"
#include "lang/builtins/drawings.hpp"
#include "lang/runtime/explanation_entity.hpp"
#include "python/binding/conversion.hpp"
#include "python/binding/held.hpp"
#include "python/binding/kernel.hpp"

namespace upstar::python {
namespace {

constexpr std::size_t most_shown = limits::printed_characters_at_prompt;

using Text = std::optional<std::string>;

// Binds `name` to a text of an object, if it has one.
void bind_text(nb::module_& module, const char* name, Text (*text)(Interpreter&, const Object&)) {
  module.def(name, [text](const Held& held) {
    const Turn turn;
    return to_str_or_none(
        ask([&](Interpreter& interpreter) { return text(interpreter, held.object); }));
  });
}

template <Notation Wanted>
Text whole(Interpreter& interpreter, const Object& object) {
  return full_text(interpreter.engine(), object, Wanted);
}

// A debugger or a traceback asks for this, so it must not start a search that never ends.
Text brief(Interpreter& interpreter, const Object& object) {
  const bool is_for_reading = object.as<ExplanationEntity>() != nullptr;
  return brief_text(interpreter.engine(), object, Notation::book,
                    is_for_reading ? limits::printed_characters : most_shown);
}

// Only of what brief() shows whole.
Text formula(Interpreter& interpreter, const Object& object) {
  if (!type_of(object).has_latex()) return std::nullopt;
  Engine& engine = interpreter.engine();
  const PositionPtr g = object.is_number() ? nullptr : type_of(object).position(engine, object);
  if (g != nullptr && g->is_short() && !g->is_value_within_reach(engine)) return std::nullopt;
  try {
    const Guard::Allowance effort(engine.guard());
    Printer trial(engine, Notation::book, Printer::Style::brief, most_shown);
    trial.write(object);
    if (trial.is_full()) return std::nullopt;
    return full_text(engine, object, Notation::latex);
  } catch (const TooCostly&) {
    return std::nullopt;
  }
}

// `draw` takes any game, but a tree or a line of text is no picture of a position.
bool has_figure(Interpreter& interpreter, const Object& game) {
  if (game.is_number()) return false;
  const PositionPtr g = interpreter.position(game, "what is drawn");
  return !is_bare_form(*g) &&
         std::ranges::any_of(
             figures_of(interpreter.engine(), *g, Notation::book),
             [](const Figure& one) { return !std::holds_alternative<TextFigure>(one); });
}

Text picture(Interpreter& interpreter, const Object& object) {
  if (object.is_game() && !has_figure(interpreter, object)) return std::nullopt;
  Call call(interpreter, interpreter.engine(), "draw", {&object, 1});
  try {
    return svg_of([&] { return picture_of_argument(call, {}).scene(); });
  } catch (const Error&) {
    if (object.is_game()) throw;
    return std::nullopt;  // its type has no picture
  }
}

nb::object drawn(const std::vector<Figure>& figures, pictures::Numbers numbers) {
  if (figures.empty()) return nb::none();
  return to_str_or_none(ask([&](Interpreter& interpreter) {
    return svg_of([&] { return pictures::scene_of(interpreter.guard(), figures, numbers); });
  }));
}

nb::object fields_of(const Step::Table& table) {
  nb::list rows;
  for (const std::vector<std::string>& row : table.rows) {
    nb::list cells;
    for (const std::string& cell : row) cells.append(to_str(cell));
    rows.append(cells);
  }
  return nb::make_tuple(rows, table.has_heading, table.has_total);
}

const Explanation& explanation_in(const Held& held) {
  const auto* entity = held.object.as<ExplanationEntity>();
  if (entity == nullptr) raise(PyExc_TypeError, "this is not an explanation");
  return entity->explanation();
}

nb::list layouts_of(const Held& held) {
  const Turn turn;
  nb::list layouts;
  for (const Step& step : explanation_in(held).steps) {
    const Step::Layout layout = step.layout.value_or(Step::Layout{.lead = step.text});
    nb::list items;
    for (const Step::Item& item : layout.items) {
      items.append(
          nb::make_tuple(to_str(item.text), drawn(item.figures, pictures::Numbers::hidden)));
    }
    layouts.append(nb::make_tuple(
        to_str(layout.lead), drawn(layout.figures, pictures::Numbers::shown), items,
        layout.table ? fields_of(*layout.table) : nb::none(), to_str(layout.closing)));
  }
  return layouts;
}

nb::tuple working_of(const Held& held) {
  const Explanation& explanation = explanation_in(held);
  nb::list steps;
  for (const Step& step : explanation.steps) {
    steps.append(nb::make_tuple(to_str(step.rule), to_str(step.text)));
  }
  return nb::make_tuple(to_str(explanation.result), steps);
}

}  // namespace

std::optional<std::string> svg_of(const std::function<pictures::Scene()>& scene) {
  try {
    return pictures::to_svg(scene());
  } catch (const OutOfMemory&) {
    throw;
  } catch (const LimitReached&) {
    return std::nullopt;
  }
}

void bind_presentation(nb::module_& module) {
  bind_text(module, "in_book", whole<Notation::book>);
  bind_text(module, "in_ascii", whole<Notation::ascii>);
  bind_text(module, "in_latex", whole<Notation::latex>);
  bind_text(module, "brief", brief);
  bind_text(module, "formula", formula);
  bind_text(module, "picture", picture);
  module.def("layouts", layouts_of);
  module.def("working", working_of);
}

}  // namespace upstar::python
