#include "games/analysis.hpp"
#include "games/loopy.hpp"
#include "games/misere/explain.hpp"
#include "lang/builtins/explanations.hpp"
#include "lang/builtins/loopy_games.hpp"
#include "lang/misere/objects.hpp"
#include "lang/runtime/comparison.hpp"
#include "lang/runtime/convert.hpp"
#include "lang/runtime/loopy_objects.hpp"
#include "lang/runtime/printing.hpp"
#include "lang/runtime/registry.hpp"
#include "values/operations.hpp"
#include "values/surreal.hpp"

namespace upstar {
namespace {

const Object& game_argument(const Call& call, std::size_t index) {
  if (!call[index].is_game()) call[index].reject("a game");
  return call.objects()[index];
}

loopy::Outcome outcome_of_argument(const Call& call) {
  return loopy_outcome(call.engine(), *call[0].position());
}

// What play reaches from a misère form is a misère form.
Object follower_of_argument(const Call& call, PositionPtr g) {
  return misere::is_form_object(call.objects()[0])
             ? misere::form_object(call.engine(), *misere::as_form(*g))
             : as_written(call.engine(), std::move(g));
}

Object birthday_of_argument(Call& call) {
  if (const std::optional<misere::Form> g = misere::as_form(*call[0].position())) {
    return misere::store_of(call.engine()).birthday(*g);
  }
  return birthday(call.store(), call[0].value());
}

Explanation by_days(Call& call, const Object& answer) {
  return misere::as_form(*call[0].position())
             ? by_theory<misere::explain_form_birthday>(call, answer)
             : by_theory<explain_birthday>(call, answer);
}

Object options_of_argument(const Call& call, Player player) {
  Objects options;
  for (PositionPtr& option : call[0].position()->options(call.engine(), player)) {
    options.push_back(follower_of_argument(call, std::move(option)));
  }
  return options;
}

Object followers_of_argument(Call& call) {
  Objects all;
  for (PositionPtr& g : followers(call.engine(), call[0].position())) {
    all.push_back(follower_of_argument(call, std::move(g)));
  }
  return all;
}

Object tiny_of_argument(Call& call) {
  return loopy_object(call.store(),
                      tiny_or_miny(call.store(), loopy_value_of(call), /*is_miny=*/false));
}

Object miny_of_argument(Call& call) {
  return loopy_object(call.store(),
                      tiny_or_miny(call.store(), loopy_value_of(call), /*is_miny=*/true));
}

Object nim_value_of_argument(Call& call) {
  const Integer* n = call.store().as_nimber(call[0].value());
  if (n == nullptr) call[0].reject("a game whose value is a nimber");
  return *n;
}

Object sign_expansion_of_argument(Call& call) {
  const Rational x = call[0].number();
  return sign_expansion(call.guard(), *call.store().as_number(call.store().number(x)));
}

constexpr auto value_builtins = std::to_array<Builtin>({
    {.name = "value",
     .signature = "value(g)",
     .help = "The canonical form of g, which forgets how g was written.",
     .example = "form(value({0, 1 | 2}))",
     .result = "1½",
     .arity = {1},
     .body = [](Call& call) { return loopy_object(call.store(), loopy_value_of(call)); },
     .explain = by_value,
     .of_value = [](Store& store, Value g) { return Object(store, g); }},
    {.name = "form",
     .signature = "form(g)",
     .help = "Text that rebuilds the position as it was written.",
     .example = "form(* + 1)",
     .result = "* + 1",
     .arity = {1},
     .body = [](Call& call) -> Object {
       const Object& g = call.objects()[0];
       const bool is_taken = g.is_list() || misere::is_form_object(g);
       return form_text(call.engine(), is_taken ? g : game_argument(call, 0), call.notation());
     }},
    {.name = "outcome",
     .signature = "outcome(g)",
     .help =
         "Who wins, as a letter. \"L\" is Left and \"R\" is Right, whoever starts; \"N\" is the "
         "next player to move, and \"P\" the previous one. A loopy game may be \"D\", a draw. "
         "In \"NHat\" Left wins if she starts, and in \"PHat\" if Right does; otherwise it is a "
         "draw. \"NCheck\" and \"PCheck\" are the same for Right.",
     .example = "outcome({1|-1})",
     .result = "N",
     .arity = {1},
     .body = [](Call& call) -> Object { return letter_of(outcome_of_argument(call)); },
     .explain = by_winner},
    {.name = "winner",
     .signature = "winner(g)",
     .help = "Who wins, in words.",
     .example = "winner(↑)",
     .result = "Left wins, whoever starts",
     .arity = {1},
     .body = [](Call& call) -> Object { return in_words(outcome_of_argument(call)); },
     .explain = by_winner},
    {.name = "compare",
     .signature = "compare(g, h)",
     .help = R"(How g stands to h: "<", "=", ">", or "||" if they are confused.)",
     .example = "compare(↑, *)",
     .result = "||",
     .arity = {2},
     .body = [](Call& call) -> Object {
       const Object& g = game_argument(call, 0);
       return symbol_of(relation_between(call.interpreter(), g, game_argument(call, 1)));
     },
     .explain =
         [](Call& call, const Object&) {
           return explain_pair(call.interpreter(), call.objects()[0], call.objects()[1]);
         }},
    {.name = "left_options",
     .signature = "left_options(g)",
     .help = "Left's options in the position as written. For those of the canonical form, ask "
             "about value(g).",
     .example = "left_options({0, 1 | 2})",
     .result = "[0, 1]",
     .arity = {1},
     .body = [](Call& call) { return options_of_argument(call, Player::left); }},
    {.name = "right_options",
     .signature = "right_options(g)",
     .help = "Right's options in the position as written. For those of the canonical form, ask "
             "about value(g).",
     .example = "right_options(↑)",
     .result = "[*]",
     .arity = {1},
     .body = [](Call& call) { return options_of_argument(call, Player::right); }},
    {.name = "followers",
     .signature = "followers(g)",
     .help = "g and every position that play can reach from it, each form once, nearest first. For "
             "those of the canonical form, ask about value(g).",
     .example = "followers(⇑*)",
     .result = "[⇑*, 0, ↑, *]",
     .arity = {1},
     .body = followers_of_argument},
    {.name = "birthday",
     .signature = "birthday(g)",
     .help = "The day on which the value of g is born, which is the height of its canonical form. "
             "For a misère form it is the height of that form.",
     .example = "birthday(3/4)",
     .result = "3",
     .arity = {1},
     .body = birthday_of_argument,
     .explain = by_days},
    {.name = "is_canonical",
     .signature = "is_canonical(g)",
     .help = "Whether the position as written has no dominated or reversible option, at any depth.",
     .example = "is_canonical({0, 1 | 2})",
     .result = "false",
     .arity = {1},
     .body = [](Call& call) -> Object { return is_canonical(call.engine(), *call[0].position()); },
     .explain = by_canonical_test,
     .why_not =
         [](Call& call) {
           return why_not_canonical(call.engine(), *call[0].position(), call.notation());
         }},
    {.name = "is_number",
     .signature = "is_number(g)",
     .help = "Whether the value of g is a number.",
     .example = "is_number({0|1})",
     .result = "true",
     .arity = {1},
     .body = [](Call& call) -> Object {
       return number_of(call.engine(), game_argument(call, 0)).has_value();
     },
     .explain = by_kind_of_value},
    {.name = "is_integer",
     .signature = "is_integer(g)",
     .help = "Whether the value of g is an integer.",
     .example = "is_integer({1/2 | })",
     .result = "true",
     .arity = {1},
     .body = [](Call& call) -> Object {
       return integer_of(call.engine(), game_argument(call, 0)).has_value();
     },
     .explain = by_kind_of_value},
    {.name = "is_nimber",
     .signature = "is_nimber(g)",
     .help = "Whether the value of g is 0, * or another *n.",
     .example = "is_nimber({↑|↓})",
     .result = "true",
     .arity = {1},
     .body = [](Call& call) -> Object {
       return !value_with_loop(call.engine(), call.objects()[0]) &&
              call.store().as_nimber(call[0].value()) != nullptr;
     },
     .explain = by_kind_of_value},
    {.name = "is_impartial",
     .signature = "is_impartial(g)",
     .help = "Whether both players have the same moves, in the position as written and ever after.",
     .example = "is_impartial({↑|↓})",
     .result = "false",
     .arity = {1},
     .body = [](Call& call) -> Object { return call[0].position()->is_impartial(call.engine()); }},
    {.name = "nim_value",
     .signature = "nim_value(g)",
     .help = "The integer n for which g = *n.",
     .example = "nim_value({0, *, *3})",
     .result = "2",
     .arity = {1},
     .body = nim_value_of_argument,
     .explain = by_nim_value},
    {.name = "tiny",
     .signature = "tiny(g)",
     .help = "The value {0 || 0 | -g}.",
     .example = "0 < tiny(2) < tiny(1) < ↑",
     .result = "true",
     .arity = {1},
     .body = tiny_of_argument,
     .explain = by_answer,
     .is_literal = true},
    {.name = "miny",
     .signature = "miny(g)",
     .help = "The value {g | 0 || 0}, which is -tiny(g).",
     .example = "miny(0)",
     .result = "↓",
     .arity = {1},
     .body = miny_of_argument,
     .explain = by_answer,
     .is_literal = true},
    {.name = "Tiny",
     .signature = "Tiny(g)",
     .help = "tiny(g), as it is printed in ASCII.",
     .example = "Tiny(2)",
     .result = "tiny(2)",
     .arity = {1},
     .body = tiny_of_argument,
     .explain = by_answer,
     .is_literal = true},
    {.name = "Miny",
     .signature = "Miny(g)",
     .help = "miny(g), as it is printed in ASCII.",
     .example = "Miny(2)",
     .result = "miny(2)",
     .arity = {1},
     .body = miny_of_argument,
     .explain = by_answer,
     .is_literal = true},
    {.name = "born_by",
     .signature = "born_by(day)",
     .help = "The list of all the values born by that day, up to day 3.",
     .example = "len(born_by(2))",
     .result = "22",
     .arity = {1},
     .body = [](Call& call) { return call.result(born_by(call.store(), call[0].natural())); }},
    {.name = "sign_expansion",
     .signature = "sign_expansion(x)",
     .help = "The signs on the way from 0 to the number x, as a string.",
     .example = "sign_expansion(3/4)",
     .result = "+-+",
     .arity = {1},
     .body = sign_expansion_of_argument,
     .explain = by_theory<explain_sign_expansion>},
});

}  // namespace

void add_value_builtins(Registry& registry) { registry.add("Values", value_builtins); }

}  // namespace upstar
