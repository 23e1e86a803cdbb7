#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "games/analysis.hpp"
#include "games/compose.hpp"
#include "games/pictures/game_tree.hpp"
#include "games/pictures/scatter_plot.hpp"
#include "games/pictures/thermograph_picture.hpp"
#include "lang/builtins/theory.hpp"
#include "lang/play/play.hpp"
#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/picture.hpp"
#include "lang/runtime/printing.hpp"
#include "lang/runtime/registry.hpp"
#include "lang/runtime/saved_script.hpp"
#include "values/support/text.hpp"

namespace upstar {
namespace {

// What `game_tree(g)` gives.
class GameTreeEntity final : public Entity {
 public:
  GameTreeEntity(Engine& engine, const PositionPtr& g) : root_(g), tree_(engine, g) {}

  const pictures::GameTree& tree() const { return tree_; }

  std::string_view noun() const override { return "a game tree"; }
  void write(Printer& out, const Object& /*self*/) const override {
    Engine& engine = out.engine();
    if (out.style() == Printer::Style::form) {
      out.put("game_tree(" + root_->form(engine, out.notation()) + ")");
    } else if (out.is_nested()) {
      out.put("game_tree(" + brief_form(engine, *root_, out.notation(), sample_characters) + ")");
    } else {
      out.put(tree_.canvas(engine, out.notation()).text(false));
    }
  }

 private:
  PositionPtr root_;
  pictures::GameTree tree_;
};

Picture picture_of_tree(Engine& engine, const pictures::GameTree& tree) {
  const auto in_characters = [&engine, tree](Notation notation, bool has_colour) {
    return tree.canvas(engine, notation).text(has_colour);
  };
  return {.in_characters = in_characters, .scene = [&engine, tree] { return tree.scene(engine); }};
}

Picture picture_of_thermograph(const Thermograph& graph) {
  const auto in_characters = [graph](Notation notation, bool has_colour) {
    return pictures::thermograph_canvas(graph, notation).text(has_colour);
  };
  return {.in_characters = in_characters,
          .scene = [graph] { return pictures::thermograph_scene(graph); }};
}

// A number or a nimber, not written as a position.
std::optional<double> height_of(const Store& store, const Object& item) {
  if (item.is_number()) return item.number().to_double();
  const Integer* n = item.is(Object::Kind::value) ? store.as_nimber(item.value()) : nullptr;
  return n == nullptr ? std::nullopt : std::optional(Rational(*n).to_double());
}

Picture picture_of_list(Call& call) {
  const ListArgument items = call[0].list();
  if (items.empty()) call[0].reject("something to draw");
  std::vector<double> heights;
  for (const Argument item : items) {
    const auto height = height_of(call.store(), item.object());
    if (!height) break;
    if (std::abs(*height) > pictures::largest_plotted) item.reject("between -10^15 and 10^15");
    heights.push_back(*height);
  }
  if (heights.size() < items.size()) {
    Positions games;
    for (const Argument item : items) games.push_back(item.position());
    return picture_of_positions(call.engine(), games);
  }
  return {.in_characters =
              [heights](Notation notation, bool colour) {
                return pictures::scatter_canvas(heights, notation).text(colour);
              },
          .scene = [heights] { return pictures::scatter_scene(heights); }};
}

Picture picture_of_argument(Call& call) {
  Engine& engine = call.engine();
  const Argument x = call[0];
  if (const auto* entity = x.as<GameTreeEntity>()) return picture_of_tree(engine, entity->tree());
  if (const auto* entity = x.as<ThermographEntity>())
    return picture_of_thermograph(entity->graph());
  if (x.is_list()) return picture_of_list(call);
  if (!x.is_game()) x.reject("a game, a game tree, a thermograph or a list of numbers or games");
  const PositionPtr g = x.position();
  // A bare form or value has no picture but its tree.
  return is_bare_form(*g) ? picture_of_tree(engine, {engine, g})
                          : picture_of_positions(engine, {g});
}

Object draw_argument(Call& call) {
  if (!call.has(1)) {
    call.interpreter().draw(picture_of_argument(call));
    return {};
  }
  const std::string name = call[1].string();
  const std::string ending = lower_case(name.substr(std::min(name.rfind('.'), name.size())));
  if (ending != ".svg" && ending != ".tex") call[1].reject("a file name that ends in .svg or .tex");
  const std::string path = call.file_path(name);
  const pictures::Scene scene = picture_of_argument(call).scene();
  call.interpreter().host().write_file(
      call.guard(), path, ending == ".svg" ? pictures::to_svg(scene) : pictures::to_tikz(scene));
  return {};
}

void require_games(const Argument& argument) {
  if (type_of(argument.object()).has_latex()) return;
  if (!argument.is_list()) argument.reject("a game or a list of games");
  for (const Argument item : argument.list()) require_games(item);
}

Object latex_of_argument(Call& call) {
  require_games(call[0]);
  return full_text(call.engine(), call[0].object(), Notation::latex);
}

Object save_argument(Call& call) {
  // The same name then finds the same file in `load`.
  const std::string path = call.script_path(call[0].string());
  call.interpreter().host().write_file(call.guard(), path,
                                       saved_script(call.engine(), call[1].object()));
  return {};
}

constexpr auto output_builtins = std::to_array<Builtin>({
    {.name = "draw",
     .signature = "draw(x)\ndraw(x, file)",
     .help =
         "Draws a position, a game tree, a thermograph or a list. With a file that ends in .svg "
         "or .tex, it writes SVG or TikZ there. A list of numbers or nimbers is a scatter plot.",
     .example = "draw(nim(3, 7))",
     .result = "1: ●●● 3\n2: ●●●●● ●● 7",
     .arity = {1, 2},
     .body = draw_argument},
    {.name = "game_tree",
     .signature = "game_tree(g)",
     .help = "The tree of g as written, to print or to draw. A large tree is cut off at a whole "
             "level.",
     .example = "game_tree({1|0})",
     .result = "{1|0}\n├L 1\n│  └L 0\n└R 0",
     .arity = {1},
     .body =
         [](Call& call) {
           return Object::make<GameTreeEntity>(call.engine(), call[0].position());
         }},
    {.name = "latex",
     .signature = "latex(g)",
     .help = "The value of g as text for TeX's math mode.",
     .example = "latex(1/2)",
     .result = "\\frac{1}{2}",
     .arity = {1},
     .body = latex_of_argument},
    {.name = "save",
     .signature = "save(file, g)",
     .help = "Writes the value of g, or a list of values, as a script that load reads back. Each "
             "distinct subposition is written once.",
     .example = "def keep(g) = save(\"value.cgt\", g)",
     .result = "",
     .arity = {2},
     .body = save_argument},
    {.name = "play",
     .signature = "play(g)",
     .help =
         "Plays any position or sum against the computer, which never misses a win. You choose "
         "your side, who starts, and normal or misère play. Then give a move's number, or hint, "
         "undo, moves or quit. The answers come from standard input.",
     .example = "play(nim(3, 4, 5))",
     .result = "",
     .arity = {1},
     .body = play},
});

}  // namespace

void add_output_builtins(Registry& registry) { registry.add("Output", output_builtins); }

}  // namespace upstar
