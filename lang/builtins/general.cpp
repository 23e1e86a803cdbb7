#include "lang/builtins/builtins.hpp"
#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/printing.hpp"
#include "lang/runtime/sequences.hpp"

namespace upstar {
namespace {

std::string printed_line(const Call& call) {
  std::string line;
  for (std::size_t index = 0; index < call.count(); ++index) {
    if (index > 0) line += ' ';
    append_text(call.guard(), line, call.interpreter().shown(call.objects()[index]));
  }
  return line;
}

Object print_arguments(Call& call) {
  Interpreter& interpreter = call.interpreter();
  Event event = interpreter.event(Event::Kind::print, printed_line(call));
  if (call.count() == 1) event.table = interpreter.tables().find(call.objects()[0]);
  interpreter.emit(event);
  return {};
}

// `help(star)` is given what the name stands for.
std::string topic_named_by(const Call& call) {
  if (call[0].is_string()) return call[0].string();
  if (const auto* function = call[0].as<Function>()) return std::string(function->name());
  Names& names = call.interpreter().names();
  for (const Builtin& record : names.registry().all()) {
    if (record.arity == constant &&
        names.builtin(call.interpreter(), record.name).is_same(call.objects()[0])) {
      return std::string(record.name);
    }
  }
  call[0].reject("a function or a string");
}

Object show_help(Call& call) {
  const std::string query = call.has(0) ? topic_named_by(call) : "";
  call.print(help_text(call.interpreter().names().registry(), query, call.notation()));
  return {};
}

Object tabulate(Call& call) {
  const Object function = call[0].function();
  const ListArgument rows = call[1].list();
  const ListArgument columns = call[2].list();
  require_room(call.guard(), Integer(rows.size()) * columns.size(), sizeof(Table::Cell));
  Interpreter& interpreter = call.interpreter();
  const auto cell = [&](const Object& object) {
    return Table::Cell{interpreter.shown(object), object};
  };
  Table table{.rows = {{Table::Cell{}}}};
  for (const Argument column : columns) table.rows[0].push_back(cell(column.object()));
  for (const Argument row : rows) {
    std::vector<Table::Cell>& line = table.rows.emplace_back(1, cell(row.object()));
    for (const Argument column : columns) {
      line.push_back(cell(call.invoke(function, {row.object(), column.object()})));
    }
  }
  return interpreter.tables().add(call.guard(), std::move(table));
}

constexpr auto general_builtins = std::to_array<Builtin>({
    {.name = "print",
     .signature = "print(x, ...)",
     .help = "Prints its arguments on one line, with a space between them.",
     .example = "print(\"value:\", {0|1})",
     .result = "value: ½",
     .arity = {0, any_number},
     .body = print_arguments},
    {.name = "str",
     .signature = "str(x)",
     .help = "The text that x prints as. It is never cut short, however long.",
     .example = "\"g = \" + str({0|*})",
     .result = "g = ↑",
     .arity = {1},
     .body = [](Call& call) -> Object {
       return full_text(call.engine(), call.objects()[0], call.notation());
     }},
    {.name = "table",
     .signature = "table(f, rows, columns)",
     .help = "A table of f(row, column), as text with headings and its columns lined up.",
     .example = "table(nim_sum, 1..2, 1..3)",
     .result = "   1  2  3\n1  0  3  2\n2  3  0  1",
     .arity = {3},
     .body = tabulate},
    {.name = "error",
     .signature = "error(message, ...)",
     .help = "Stops the script with an error. The message is put together as by print.",
     .example = "def half(n) = if n mod 2 == 0 then n / 2 else error(n, \"is odd\") end; half(6)",
     .result = "3",
     .arity = {1, any_number},
     .body = [](Call& call) -> Object { throw Error(printed_line(call)); }},
    {.name = "load",
     .signature = "load(file)",
     .help = "Runs a script, and gives its last result. It prints none of the results. A relative "
             "name starts from the folder of the script that loads it.",
     .example = "def library() = load(\"lib.cgt\")",
     .result = "",
     .arity = {1},
     .body =
         [](Call& call) {
           return call.interpreter().scripts().load(call.script_path(call[0].string()));
         }},
    {.name = "args",
     .signature = "args",
     .help = "The script's arguments from the command line, as a list of strings.",
     .example = "[int(word) for word in args]",
     .result = "[]",
     .arity = constant,
     .body = [](Call& call) { return list_of(call.interpreter().options().arguments); }},
    {.name = "help",
     .signature = "help()\nhelp(name)",
     .help = "Describes a built-in, a statement or a topic, or searches for a word. With no "
             "argument it lists them all.",
     .example = "help(\"reverse\")",
     .result = "reverse(xs)\n  A list or a string, backwards.\n\n  > reverse(1..3)\n  [3, 2, 1]",
     .arity = {0, 1},
     .body = show_help},
});

}  // namespace

void add_general_builtins(Registry& registry) { registry.add("General", general_builtins); }

}  // namespace upstar
