#include "values/loopy/notation.hpp"
#include "lang/builtins/loopy_games.hpp"
#include "lang/runtime/printing.hpp"
#include "lang/runtime/registry.hpp"
#include "values/operations.hpp"

// Words for the book's symbols.
namespace upstar {
namespace {

template <int ups, int nimber>
Object infinitesimal_named(Call& call) {
  return call.result(call.store().leaf({.ups = ups, .nimber = nimber}));
}

std::string one_level_of(Call& call, loopy::Form side) {
  if (!side.is_short()) {
    return loopy::in_braces(call.store(), side, call.notation(), [&](loopy::Form option) {
      return to_text(call.store(), option, call.notation());
    });
  }
  const Value g = side.value();
  Printer out(call.engine(), call.notation(), Printer::Style::full);
  out.put("{");
  for (const Player player : players) {
    std::string_view separator;
    for (const Value option : listed_options(call.store(), g, player)) {
      call.guard().poll();
      out.put(std::exchange(separator, ","));
      out.write(option);
    }
    out.put(player == Player::left ? "|" : "}");
  }
  return out.take();
}

Object in_braces(Call& call) {
  const loopy::Game g = loopy_value_of(call);
  const std::string onside = one_level_of(call, g.onside);
  return g.offside == g.onside ? onside : onside + " & " + one_level_of(call, g.offside);
}

constexpr auto notation_builtins = std::to_array<Builtin>({
    {.name = "braces",
     .signature = "braces(g)",
     .help = "The canonical form of g one level deep, as a string, even if it has a shorter name.",
     .example = "[braces(⇑*), braces(1/2), braces(2)]",
     .result = R"(["{0|↑}", "{0|1}", "{1|}"])",
     .arity = {1},
     .body = in_braces},
    {.name = "up",
     .signature = "up",
     .help = "The value ↑ = {0|*}, also typed ^. Three of them are ↑3, ↑↑↑, ^^^ or 3.↑.",
     .example = "up + up + star",
     .result = "⇑*",
     .arity = constant,
     .body = infinitesimal_named<1, 0>},
    {.name = "down",
     .signature = "down",
     .help = "The value ↓ = {*|0}, also typed v. Three of them are ↓3, ↓↓↓, vvv or 3.↓.",
     .example = "down + vvv",
     .result = "↓4",
     .arity = constant,
     .body = infinitesimal_named<-1, 0>},
    {.name = "star",
     .signature = "star",
     .help = "The value * = {0|0}. A Nim heap of n is worth the nimber *n.",
     .example = "[1 + star, star + *2]",
     .result = "[1*, *3]",
     .arity = constant,
     .body = infinitesimal_named<0, 1>},
    {.name = "L",
     .signature = "L",
     .help = R"(The outcome "L": Left wins, whoever starts.)",
     .example = "outcome(↑) == L",
     .result = "true",
     .arity = constant,
     .body = [](Call&) -> Object { return "L"; }},
    {.name = "R",
     .signature = "R",
     .help = R"(The outcome "R": Right wins, whoever starts.)",
     .example = "outcome(-1) == R",
     .result = "true",
     .arity = constant,
     .body = [](Call&) -> Object { return "R"; }},
    {.name = "N",
     .signature = "N",
     .help = R"(The outcome "N": the next player to move wins.)",
     .example = "outcome(*) == N",
     .result = "true",
     .arity = constant,
     .body = [](Call&) -> Object { return "N"; }},
    {.name = "P",
     .signature = "P",
     .help = R"(The outcome "P": the previous player wins, so whoever starts loses.)",
     .example = "outcome(0) == P",
     .result = "true",
     .arity = constant,
     .body = [](Call&) -> Object { return "P"; }},
    {.name = "D",
     .signature = "D",
     .help = R"(The outcome "D": it is a draw, whoever starts.)",
     .example = "outcome(dud) == D",
     .result = "true",
     .arity = constant,
     .body = [](Call&) -> Object { return "D"; }},
    {.name = "NHat",
     .signature = "NHat",
     .help = R"(The outcome "NHat": Left wins if she starts, and otherwise it is a draw.)",
     .example = "outcome(↑ & ↓*) == NHat",
     .result = "true",
     .arity = constant,
     .body = [](Call&) -> Object { return "NHat"; }},
    {.name = "PHat",
     .signature = "PHat",
     .help = R"(The outcome "PHat": Left wins if Right starts, and otherwise it is a draw.)",
     .example = "outcome(1 & 0) == PHat",
     .result = "true",
     .arity = constant,
     .body = [](Call&) -> Object { return "PHat"; }},
    {.name = "NCheck",
     .signature = "NCheck",
     .help = R"(The outcome "NCheck": Right wins if he starts, and otherwise it is a draw.)",
     .example = "outcome(↑* & ↓) == NCheck",
     .result = "true",
     .arity = constant,
     .body = [](Call&) -> Object { return "NCheck"; }},
    {.name = "PCheck",
     .signature = "PCheck",
     .help = R"(The outcome "PCheck": Right wins if Left starts, and otherwise it is a draw.)",
     .example = "outcome(0 & -1) == PCheck",
     .result = "true",
     .arity = constant,
     .body = [](Call&) -> Object { return "PCheck"; }},
});

}  // namespace

void add_notation_builtins(Registry& registry) { registry.add("Values", notation_builtins); }

}  // namespace upstar
