#include <fmt/format.h>

#include <algorithm>

#include "lang/builtins/builtins.hpp"
#include "lang/builtins/indented_lines.hpp"
#include "lang/runtime/foreign_names.hpp"
#include "lang/runtime/near_name.hpp"
#include "values/support/text.hpp"

namespace upstar {
namespace {

constexpr std::size_t help_width = 80;

// The parts of the language that are not built-ins, in the same kind of record.
constexpr auto statement_records = std::to_array<Builtin>({
    {.name = "notation",
     .signature = "{0, 1 | 2}   9½   19/2   *5   ↑   ^*   ±1   tiny(2)   {0 | pass}   ω",
     .help = "A form lists Left's options, a bar and Right's. Braces without a bar give both "
             "players the same options. In ASCII, ups are ^ and ^^, downs are v and vv, and ± is "
             "+-. 2*3 is the game 2 + *3, and 2 * 3 is a product. pass is a move that changes "
             "nothing, and omega spells ω.",
     .example = "{0 | *} + {0 | *} + *",
     .result = "⇑*",
     .arity = {}},
    {.name = "operators",
     .signature =
         "+  -  *  /  ^  div  mod  xor  ⊗  :  ..  &\n==  !=  <  <=  >  >=  ||  <|  |>  in  "
         "and  or  not",
     .help = "Games compare by value, and comparisons chain. || means confused, a : b is the "
             "ordinal sum, and a..b is the list of integers from a to b. s & t is the loopy game "
             "with the onside s and the offside t.",
     .example = "[0 < ↑ < 1, * || 0, 1 : -1]",
     .result = "[true, true, ½]",
     .arity = {}},
    {.name = "check",
     .signature = "check CLAIM",
     .help = "Tests a claim. If it fails, shows both sides and who wins their difference, and goes "
             "on. In a chain A = B = C it names the first step that fails.",
     .example = "check {0, * | 1} = 1/2",
     .result = "",
     .arity = {}},
    {.name = "explain",
     .signature = "explain EXPRESSION",
     .help = "Shows the working behind the value of a position, a comparison, a temperature or an "
             "atomic weight.",
     .example = "explain {0, 1 | 2}",
     .result = "",
     .arity = {}},
    {.name = "def",
     .signature = "def name(x, y) = EXPRESSION\ndef name(x, y) ... end\nx -> EXPRESSION",
     .help = "Defines a function. Names that it assigns are local to it. Its result is given by "
             "return, or is its last expression.",
     .example = "def twice(g) = g + g; twice(↑)",
     .result = "⇑",
     .arity = {}},
    {.name = "memo",
     .signature = "memo def name(x, y) = EXPRESSION\nmemo def name(x, y) ... end",
     .help =
         "Defines a function that remembers its results, for as long as the names that it reads "
         "stay the same.",
     .example = "memo def f(n) = if n < 2 then n else f(n - 1) + f(n - 2) end; f(80)",
     .result = "23416728348467685",
     .arity = {}},
    {.name = "assignment",
     .signature = "name = EXPRESSION\nxs[i] = EXPRESSION\n[a, b] := EXPRESSION",
     .help =
         "Gives a name an object, or a copy of its list, map or string with one item changed. The "
         "third unpacks a list, as `for [a, b] in` does. A map is written [k => x], or [=>].",
     .example = "m = [=>]; [a, b] := [1, *]; m[a] = b; m",
     .result = "[1 => *]",
     .arity = {}},
    {.name = "game",
     .signature = "game name(x, y) = { LEFT'S OPTIONS | RIGHT'S OPTIONS }",
     .help = "Defines a ruleset. Each call is a position, whose body runs once, when its options "
             "are first needed. Hints may follow, as in `with split = regions(b), symmetry = "
             "normal_form(b), order = e, picture = b`.",
     .example = "game heap(n) = { heap(n - k) for k in [1, 2, 5] if k <= n }; heap(20)",
     .result = "*2",
     .arity = {}},
    {.name = "loopy",
     .signature = "loopy game name(x, y) = { LEFT'S OPTIONS | RIGHT'S OPTIONS }",
     .help = "Defines a ruleset in which play may come back to a position. Play that never ends is "
             "a draw. It takes the hints split, symmetry and picture.",
     .example = "loopy game ring(n) = { ring(n mod 3 + 1) | }; outcome(ring(1) - ring(2))",
     .result = "D",
     .arity = {}},
    {.name = "if",
     .signature = "if CONDITION then ... elif CONDITION then ... else ... end",
     .help = "Runs the first branch whose condition is true. It is also an expression.",
     .example = "if ↑ > 0 then 1 else 0 end",
     .result = "1",
     .arity = {}},
    {.name = "for",
     .signature = "for x in LIST do ... end\n[EXPRESSION for x in LIST if CONDITION]",
     .help = "Runs over a list, a range or a string. break and continue work in the first kind.",
     .example = "[k^2 for k in 1..9 if k mod 2 == 1]",
     .result = "[1, 9, 25, 49, 81]",
     .arity = {}},
    {.name = "while",
     .signature = "while CONDITION do ... end",
     .help = "Repeats while the condition is true, or until a break.",
     .example = "n = 1; while n < 100 do n = 2 * n end; n",
     .result = "128",
     .arity = {}},
});

std::string wrapped(std::string_view prose, std::string_view indent) {
  std::string text;
  std::size_t column = 0;
  while (!prose.empty()) {
    const std::string_view word = prose.substr(0, prose.find(' '));
    prose.remove_prefix(std::min(word.size() + 1, prose.size()));
    const std::size_t width = character_count(word);
    if (column > 0) {
      const bool fits = indent.size() + column + 1 + width <= help_width;
      text += fits ? ' ' : '\n';
      column = fits ? column + 1 : 0;
    }
    text += word;
    column += width;
  }
  return indented_lines(text, indent, indent);
}

std::string entry_for(const Builtin& record) {
  std::string text = fmt::format("{}\n{}\n\n{}", record.signature, wrapped(record.help, "  "),
                                 indented_lines(record.example, "  > ", "  . "));
  if (!record.result.empty()) text += "\n" + indented_lines(record.result, "  ", "  ");
  return text;
}

std::string list_of_records(const std::vector<const Builtin*>& records) {
  std::string text;
  for (const Builtin* record : records) {
    const std::size_t stop = record->help.find(". ");
    const std::string_view summary =
        stop == std::string_view::npos ? record->help : record->help.substr(0, stop + 1);
    text += fmt::format("{}\n{}\n", record->signature, wrapped(summary, "    "));
  }
  return text + "\nhelp(\"name\") gives more, with an example.";
}

template <class Records>
std::string names_in(const Records& records, std::string_view topic) {
  std::string names;
  for (const Builtin& record : records) {
    if (record.topic == topic) names += fmt::format("{} ", record.name);
  }
  return wrapped(names, "  ");
}

std::string overview(const Registry& registry) {
  std::string text = fmt::format(
      "Type a game to see its value: {{0, 1 | 2}}, nim(3, 4) + ↑, hackenbush(\"BR\").\n"
      "help(\"name\") describes a name or a topic below, and searches for any other word.\n\n"
      "Language\n{}",
      names_in(statement_records, ""));
  for (const std::string_view topic : registry.topics()) {
    text += fmt::format("\n{}\n{}", topic, names_in(registry.all(), topic));
  }
  return text;
}

std::string answer_to(const Registry& registry, std::string_view query) {
  if (query.empty()) return overview(registry);
  const Builtin* named = registry.find(query);
  const auto statement = std::ranges::find(statement_records, query, &Builtin::name);
  if (named == nullptr && statement != statement_records.end()) named = &*statement;

  std::vector<const Builtin*> found;
  std::vector<std::string_view> names;
  for (const Builtin& record : registry.all()) {
    if (lower_case(record.topic) == lower_case(query)) found.push_back(&record);
    names.push_back(record.name);
  }
  const bool is_topic = !found.empty();
  if (named != nullptr)
    return entry_for(*named) + (is_topic ? "\n\n" + list_of_records(found) : "");
  if (!is_topic) found = registry.search(query);
  for (const Builtin& record : statement_records) {
    const std::string text =
        lower_case(fmt::format("{} {} language", record.signature, record.help));
    if (!is_topic && text.find(lower_case(query)) != std::string::npos) found.push_back(&record);
    names.push_back(record.name);
  }
  if (const auto advice = is_topic ? std::nullopt : advice_for_foreign_name(query)) {
    const std::string pointer =
        wrapped(fmt::format("Nothing is called {}; {}", query, *advice), "");
    return found.empty() ? pointer : pointer + "\n\n" + list_of_records(found);
  }
  if (found.size() == 1) return entry_for(*found.front());
  if (!found.empty()) return list_of_records(found);
  return fmt::format("Nothing mentions \"{}\"{}", query,
                     near_name_advice(query, names).empty() ? "." : near_name_advice(query, names));
}

}  // namespace

std::span<const Builtin> language_records() { return statement_records; }

std::string help_text(const Registry& registry, std::string_view query, Notation notation) {
  return in_notation(answer_to(registry, query), notation);
}

}  // namespace upstar
