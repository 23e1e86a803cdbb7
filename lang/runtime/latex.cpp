#include "lang/runtime/latex.hpp"

#include <cstddef>

#include "games/tex/characters.hpp"
#include "games/tex/prose.hpp"
#include "lang/runtime/printing.hpp"
#include "lang/runtime/sequences.hpp"
#include "lang/runtime/type.hpp"

namespace upstar {
namespace {

std::string latex_of_cell(Engine& engine, const Table::Cell& cell, Notation notation) {
  if (cell.text.empty()) return "";
  // The braces keep a [ or a * from being taken for part of the \\ before it.
  if (cell.object.is_string()) return "{" + tex::prose(cell.object.text(), notation) + "}";
  const std::string text = full_text(engine, cell.object, Notation::latex);
  return type_of(cell.object).sort() == Sort::word ? text : "$" + text + "$";
}

}  // namespace

std::string latex_of_table(Engine& engine, const Table& table, Notation notation) {
  std::string text =
      R"(\begin{tabular}{r|)" + std::string(table.rows.front().size() - 1, 'r') + "}";
  for (const auto& row : table.rows) {
    for (const Table::Cell& cell : row) {
      engine.guard().poll();
      append_text(engine.guard(), text,
                  (&cell == row.data() ? "\n" : " & ") + latex_of_cell(engine, cell, notation));
    }
    text += &row == table.rows.data() ? R"( \\ \hline)" : R"( \\)";
  }
  return text + "\n\\end{tabular}";
}

}  // namespace upstar
