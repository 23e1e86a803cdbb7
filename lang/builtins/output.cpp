#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "games/tex/prose.hpp"
#include "lang/builtins/drawings.hpp"
#include "lang/play/play.hpp"
#include "lang/runtime/closure.hpp"
#include "lang/runtime/explanation_entity.hpp"
#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/latex.hpp"
#include "lang/runtime/registry.hpp"
#include "lang/runtime/saved_script.hpp"
#include "values/support/text.hpp"

namespace upstar {
namespace {

std::string ending_of(const std::string& name) {
  return lower_case(name.substr(std::min(name.rfind('.'), name.size())));
}

Object draw_argument(Call& call) {
  Extras extras;
  std::optional<std::string> file;
  for (std::size_t index = 1; index < call.count(); ++index) {
    const std::string word = call[index].string();
    if (extras.add(word)) continue;
    if (file) call[index].reject(extras_in_words);
    if (ending_of(word) != ".svg" && ending_of(word) != ".tex") {
      call[index].reject(
          fmt::format("a file name that ends in .svg or .tex, or {}", extras_in_words));
    }
    file = word;
  }
  if (!file) {
    Picture picture = picture_of_argument(call, extras);
    if (call.interpreter().options().notation == Notation::latex) {
      picture.in_characters = [scene = picture.scene](Notation, bool) {
        return to_tikz(scene()) + "\\par";
      };
    }
    call.interpreter().draw(std::move(picture));
    return {};
  }
  const std::string path = call.file_path(*file);
  const pictures::Scene scene = picture_of_argument(call, extras).scene();
  constexpr std::string_view advice =
      R"(% Drawn by Upstar. Put \usepackage{tikz} in the preamble, and \input this file.)";
  call.interpreter().host().write_file(
      call.guard(), path,
      ending_of(*file) == ".svg" ? to_svg(scene) : fmt::format("{}\n{}\n", advice, to_tikz(scene)));
  return {};
}

Object tikz_of_argument(Call& call) {
  Extras extras;
  for (std::size_t index = 1; index < call.count(); ++index) {
    if (!extras.add(call[index].string())) call[index].reject(extras_in_words);
  }
  return to_tikz(picture_of_argument(call, extras).scene());
}

Object tree_of_game(Call& call) {
  const PositionPtr g = call[0].position();
  std::optional<std::size_t> depth;
  if (call.has(1)) depth = call[1].natural().as_size().value_or(SIZE_MAX);
  return Object::make<GameTreeEntity>(call.engine(), g, depth);
}

Object diagram_of_values(Call& call) {
  std::vector<Value> values;
  for (const Argument item : call[0].list()) values.push_back(item.value());
  if (values.empty()) call[0].reject("a list of at least one game");
  return Object::make<OrderDiagramEntity>(call.store(), values);
}

Object latex_of_argument(Call& call) {
  const Object& x = call.objects()[0];
  if (const auto table = call.interpreter().tables().find(x)) {
    return latex_of_table(call.engine(), *table, call.notation());
  }
  if (x.is_string()) return tex::formula(x.text(), call.notation());
  return full_text(call.engine(), x, Notation::latex);
}

Object explanation_of_function(Call& call) {
  const Object& function = call.objects()[0];
  if (!function.is(Object::Kind::closure) || !function.box<Closure>().code().parameters.empty()) {
    call[0].reject("a function with no parameters, such as () -> {0|1}");
  }
  return Object::make<ExplanationEntity>(function.box<Closure>().explain(call.interpreter()),
                                         call.notation());
}

Object save_argument(Call& call) {
  // The same name then finds the same file in `load`.
  const std::string path = call.script_path(call[0].string());
  call.interpreter().host().write_file(
      call.guard(), path,
      saved_script(call.engine(), call.interpreter().names().registry(), call[1].object()));
  return {};
}

constexpr auto output_builtins = std::to_array<Builtin>({
    {.name = "draw",
     .signature = "draw(x, extra, ...)\ndraw(x, file, extra, ...)",
     .help =
         "Draws a position, a game tree, a thermograph, an order diagram or a list. With a file "
         "that ends in .svg or .tex, it writes SVG or TikZ there. A list of numbers or of nimbers "
         "is a scatter plot. It needs no extras. They are \"numbers\" for edges, rows, columns and "
         "heaps; \"values\" or \"cuts\" for Hackenbush edges; \"boards\" and \"values\" for a "
         "tree; and \"options\" for a thermograph.",
     .example = "draw(nim(3, 7))",
     .result = "1: ●●● 3\n2: ●●●●● ●● 7",
     .arity = {1, any_number},
     .body = draw_argument},
    {.name = "tikz",
     .signature = "tikz(x, extra, ...)",
     .help = "What draw shows, as the text of a tikzpicture to put into a LaTeX document.",
     .example = "tikz(nim(3), \"numbers\")[1..19]",
     .result = "\\begin{tikzpicture}",
     .arity = {1, any_number},
     .body = tikz_of_argument},
    {.name = "game_tree",
     .signature = "game_tree(g)\ngame_tree(g, depth)",
     .help = "The tree of g as written, to print or to draw, down to that many moves. With no "
             "depth, a large tree is cut off at a whole level.",
     .example = "game_tree({1|0})",
     .result = "{1|0}\n├L 1\n│  └L 0\n└R 0",
     .arity = {1, 2},
     .body = tree_of_game},
    {.name = "order_diagram",
     .signature = "order_diagram(games)",
     .help = "The Hasse diagram of some values, to print or to draw: each stands above those that "
             "are less, and is joined to those with nothing between.",
     .example = "order_diagram(born_by(1))",
     .result = "─ 1   >  *, 0\n┌ *   >  -1\n└ 0   >  -1\n─ -1",
     .arity = {1},
     .body = diagram_of_values},
    {.name = "latex",
     .signature = "latex(x)",
     .help = "Text for LaTeX. A value, a list, a move, a table, or a string such as form(g) is for "
             "math mode. An explanation is paragraphs, for text mode.",
     .example = "latex(1/2)",
     .result = "\\frac{1}{2}",
     .arity = {1},
     .body = latex_of_argument},
    {.name = "explanation",
     .signature = "explanation(() -> e)",
     .help = "What `explain e` prints, as an object for print, str or latex.",
     .example = "len(str(explanation(() -> {0|1}))) > 0",
     .result = "true",
     .arity = {1},
     .body = explanation_of_function},
    {.name = "save",
     .signature = "save(file, g)",
     .help = "Writes the value of g, or a list, a set or a map of values, as a script that load "
             "reads back. Each "
             "distinct subposition is written once.",
     .example = "def keep(g) = save(\"value.cgt\", g)",
     .result = "",
     .arity = {2},
     .body = save_argument},
    {.name = "play",
     .signature = "play(g)",
     .help = "Plays any position or sum against the computer, which never misses a win. You choose "
             "your side, who starts, and normal or misère play. Then give a move's number or its "
             "words, or hint, "
             "undo, moves or quit. In a loopy game, draw offers a draw. The answers come from "
             "standard input.",
     .example = "play(nim(3, 4, 5))",
     .result = "",
     .arity = {1},
     .body = play},
});

}  // namespace

void add_output_builtins(Registry& registry) { registry.add("Output", output_builtins); }

}  // namespace upstar
