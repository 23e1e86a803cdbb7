#include <fmt/format.h>

#include "games/misere/explain.hpp"
#include "lang/builtins/heaps.hpp"
#include "lang/misere/objects.hpp"
#include "lang/runtime/convert.hpp"
#include "lang/runtime/registry.hpp"
#include "lang/runtime/workings.hpp"
#include "values/misere/names.hpp"

namespace upstar {
namespace {

misere::Form misere_form_of(const Call& call, std::size_t index) {
  return misere::canonical_form(call.engine(), *call[index].position());
}

Object conway_name_of_argument(Call& call) {
  const misere::Form g = misere_form_of(call, 0);
  return misere::conway_name(misere::store_of(call.engine()), g, call.notation());
}

Object genus_of_argument(Call& call) {
  if (!call[0].is_string()) {
    return misere::genus_object(misere::genus_of(call.engine(), *call[0].position()));
  }
  std::optional<misere::Genus> genus = misere::read_genus(call[0].string());
  if (!genus) call[0].reject("a game, or a genus written in full, such as \"4^146\"");
  return misere::genus_object(*std::move(genus));
}

Explanation by_genera_of_options(Call& call, const Object& answer) {
  return call[0].is_string() ? without_working(call, answer)
                             : by_theory<misere::explain_genus>(call, answer);
}

template <misere::Temper Asked>
Object argument_has_temper(Call& call) {
  return misere::has_temper(call.engine(), *call[0].position(), Asked);
}

template <misere::Temper Asked>
Explanation by_temper(Call& call, const Object& /*answer*/) {
  return misere::explain_temper(call.engine(), *call[0].position(), Asked, call.notation());
}

Object distinguisher_of_arguments(Call& call) {
  const misere::Form g = misere_form_of(call, 0);
  const misere::Form h = misere_form_of(call, 1);
  if (g == h) {
    throw Error(fmt::format("nothing tells these games apart, as both have the misère form {}",
                            call.describe(misere::form_object(call.engine(), g))));
  }
  return misere::form_object(call.engine(),
                             misere::distinguisher(misere::store_of(call.engine()), g, h));
}

Explanation by_outcomes_beside(Call& call, const Object& /*answer*/) {
  const misere::Form g = misere_form_of(call, 0);
  return {"", {misere::equality_step(call.engine(), g, misere_form_of(call, 1), call.notation())}};
}

misere::Quotient quotient_of_own_ruleset(Call& call) {
  const Object function = call[0].function();
  if (!call.has(1)) {
    call[0].reject(
        "a ruleset whose period can be proved, such as kayles or octal(\"0.4\"), unless a second "
        "argument gives the largest heap");
  }
  const std::size_t largest = call[1].size();
  call.guard().require_memory(largest + 1, sizeof(Object));
  Positions heaps;
  for (std::size_t heap = 0; heap <= largest; ++heap) {
    const Object game = call.invoke(function, {heap});
    if (heaps.emplace_back(type_of(game).position(call.engine(), game)) == nullptr) {
      reject(call.engine(), call.notation(), fmt::format("heap {} of the ruleset", heap), "a game",
             game);
    }
  }
  return misere::quotient_of_heaps(call.engine(), function.box<Function>().name(), heaps);
}

misere::Quotient quotient_of_arguments(Call& call) {
  const heaps::RulesPtr rules = call[0].is_string()
                                    ? heaps::octal_rules(heaps::read_octal_code(call[0].string()))
                                    : heap_rules_of(call[0].object());
  if (rules != nullptr) {
    const auto largest = call.has(1) ? std::optional(call[1].natural()) : std::nullopt;
    return misere::quotient_of_heaps(call.engine(), rules, largest);
  }
  if (call[0].object().is_function()) return quotient_of_own_ruleset(call);
  if (call.has(1)) call[0].reject("a ruleset, as there is a largest heap");
  Positions games;
  if (!call[0].is_list()) {
    games.push_back(call[0].position());
  } else {
    for (const Argument game : call[0].list()) games.push_back(game.position());
  }
  return misere::quotient_of_games(call.engine(), games);
}

Explanation by_growth(Call& call, const Object& answer) {
  return misere::explain_quotient(call.engine(), *misere::quotient_in(answer), call.notation());
}

Object p_portion_of_argument(Call& call) {
  if (misere::quotient_in(call[0].object()) == nullptr) call[0].reject("a misère quotient");
  return misere::p_portion_of(call[0].object());
}

constexpr auto misere_builtins = std::to_array<Builtin>({
    {.name = "misere",
     .signature = "misere(g)",
     .help = "The misère canonical form of an impartial game. Two games have one form just when "
             "either can replace the other in every sum, if whoever moves last loses. Forms add, "
             "and serve as positions.",
     .example = "[misere(* + *), misere(*2 + *2), misere({*2, *})]",
     .result = "[misere(0), misere({*3,*2}), misere(0)]",
     .arity = {1},
     .body = [](Call& call) { return misere::form_object(call.engine(), misere_form_of(call, 0)); },
     .explain = by_theory<misere::explain_form>,
     .is_literal = true},
    {.name = "conway_name",
     .signature = "conway_name(g)",
     .help = "The short name of the misère form of g, as text. Nim heaps are digits, options stand "
             "side by side, and ₊, or # in ASCII, marks a game with just one option.",
     .example = "conway_name({{*2}, 0})",
     .result = "2₊0",
     .arity = {1},
     .body = conway_name_of_argument},
    {.name = "misere_nim_value",
     .signature = "misere_nim_value(g)",
     .help = "The one n for which the second player wins g + *n in misère play. It follows the mex "
             "rule, but is 1 for a game with no moves.",
     .example = "[misere_nim_value(kayles(n)) for n in 0..5]",
     .result = "[1, 0, 2, 3, 0, 1]",
     .arity = {1},
     .body = [](Call& call) -> Object {
       return misere::genus_of(call.engine(), *call[0].position()).exponent(0);
     },
     .explain = by_theory<misere::explain_misere_nim_value>},
    {.name = "genus",
     .signature = "genus(g)\ngenus(text)",
     .help =
         "The nim-value of g, with the misère nim-values of g, g + *2, g + *2 + *2 and so on as "
         "exponents, up to the first two that alternate for ever. It is equal to its text in "
         "ASCII, such as \"4^146\", and can be made from that.",
     .example = "genus(kayles(5))",
     .result = "4¹⁴⁶",
     .arity = {1},
     .body = genus_of_argument,
     .explain = by_genera_of_options,
     .is_literal = true},
    {.name = "is_tame",
     .signature = "is_tame(g)",
     .help = "Whether the misère form of g, and each of its followers, has the genus of a position "
             "in Nim. Sums of tame games are played like Nim.",
     .example = "[is_tame(kayles(n)) for n in 4..5]",
     .result = "[true, false]",
     .arity = {1},
     .body = argument_has_temper<misere::Temper::tame>,
     .explain = by_temper<misere::Temper::tame>},
    {.name = "is_restive",
     .signature = "is_restive(g)",
     .help = "Whether the misère form of g has tame options, a nim-value of 0 or 1, and a larger "
             "misère nim-value; or is such a form plus *.",
     .example = "is_restive({{*2}, 0})",
     .result = "true",
     .arity = {1},
     .body = argument_has_temper<misere::Temper::restive>,
     .explain = by_temper<misere::Temper::restive>},
    {.name = "is_restless",
     .signature = "is_restless(g)",
     .help = "Whether the misère form of g has a misère nim-value of 0 or 1, a larger nim-value, "
             "and options that are tame but for reversible moves; or is such a form plus *.",
     .example = "is_restless({{*2}, *})",
     .result = "true",
     .arity = {1},
     .body = argument_has_temper<misere::Temper::restless>,
     .explain = by_temper<misere::Temper::restless>},
    {.name = "distinguisher",
     .signature = "distinguisher(g, h)",
     .help = "A misère form x for which g + x and h + x have different misère outcomes.",
     .example = "distinguisher(*2, *3)",
     .result = "misere(*2)",
     .arity = {2},
     .body = distinguisher_of_arguments,
     .explain = by_outcomes_beside},
    {.name = "misere_quotient",
     .signature = "misere_quotient(g)\nmisere_quotient(games)\nmisere_quotient(ruleset, n)\n"
                  "misere_quotient(ruleset)",
     .help =
         "The verified misère quotient of some games and their followers, of the heaps up to n, "
         "or of all heaps once a period is proved. A ruleset may be an octal code in quotes, "
         "or, with n, your own. len(q) is its order, q[x] is the image of a heap or a position, "
         "and its elements multiply.",
     .example = "q = misere_quotient(kayles); [len(q), period(q), q[kayles(5, 5)]]",
     .result = "[40, 12, c²]",
     .arity = {1, 2},
     .body =
         [](Call& call) {
           return misere::quotient_object(quotient_of_arguments(call), call.objects());
         },
     .explain = by_growth,
     .is_literal = true},
    {.name = "p_portion",
     .signature = "p_portion(q)",
     .help = "The elements of a misère quotient whose positions the second player wins.",
     .example = "p_portion(misere_quotient(*2))",
     .result = "[a, b²]",
     .arity = {1},
     .body = p_portion_of_argument},
});

}  // namespace

void add_misere_builtins(Registry& registry) { registry.add("Misère play", misere_builtins); }

}  // namespace upstar
