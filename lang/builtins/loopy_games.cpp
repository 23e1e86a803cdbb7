#include "lang/builtins/loopy_games.hpp"

#include <fmt/format.h>

#include "games/compose.hpp"
#include "games/loopy.hpp"
#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/loopy_objects.hpp"
#include "lang/runtime/open_form.hpp"
#include "lang/runtime/registry.hpp"
#include "lang/runtime/workings.hpp"
#include "values/loopy/notation.hpp"
#include "values/loopy/values.hpp"

namespace upstar {
namespace {

using loopy::Name;

template <Name name>
Object loopy_game_named(Call& call) {
  return loopy_object(call.store(), named(call.store(), name));
}

loopy::Form stopper_argument(const Call& call) {
  const loopy::Game g = loopy_value_of(call);
  if (!is_stopper(call.store(), g)) call[0].reject("a stopper");
  return g.onside;
}

loopy::Game sum_of_arguments(const Call& call) {
  const loopy::Game g = loopy_value_of(call);
  return call.has(1) ? add(call.store(), g, loopy_value_of(call, 1)) : g;
}

// The graph of a side that is no stopper is right only when draws go to that player. As a game of
// its own it could be worse for her than the whole, so the whole stands for it.
template <Player Favoured>
Object side_of_arguments(Call& call) {
  const loopy::Game g = sum_of_arguments(call);
  const loopy::Form side = g.side(Favoured);
  return loopy_object(call.store(), is_stopper(call.store(), side) ? loopy::Game(side, side) : g);
}

// The working for a game, and then what the answer has to do with it.
Explanation by_game(Call& call, const PositionPtr& g, const Object& answer,
                    std::string_view moral) {
  Explanation explanation = explain_object(call.interpreter(), g);
  explanation.result = result_text(call.interpreter(), answer);
  explanation.steps.push_back({"answer", fmt::format(fmt::runtime(moral), call.describe(answer))});
  return explanation;
}

template <Player Favoured>
Explanation by_side(Call& call, const Object& answer) {
  const bool is_on = Favoured == Player::left;
  const PositionPtr g =
      call.has(1) ? sum_position({call[0].position(), call[1].position()}) : call[0].position();
  if (!is_stopper(call.store(), sum_of_arguments(call).side(Favoured))) {
    return by_game(call, g, answer,
                   is_on ? "Its onside equals no stopper, so the whole value stands for it: {}."
                         : "Its offside equals no stopper, so the whole value stands for it: {}.");
  }
  if (!call.has(1)) {
    return by_game(call, g, answer,
                   is_on ? "So its onside, which counts a draw as a win for Left, is {}."
                         : "So its offside, which counts a draw as a win for Right, is {}.");
  }
  return by_game(call, g, answer,
                 is_on ? "The upsum is the onside of that sum: {}."
                       : "The downsum is the offside of that sum: {}.");
}

Explanation by_stopper_test(Call& call, const Object& answer) {
  const loopy::Game g = loopy_value_of(call);
  const bool has_stoppers =
      is_stopper(call.store(), g.onside) && is_stopper(call.store(), g.offside);
  return by_game(call, call[0].position(), answer,
                 answer.boolean() ? "So it equals a stopper: in that value, play in turn must end."
                 : has_stoppers
                     ? "Its onside and its offside differ, so it equals no stopper."
                     : "It has a side that equals no stopper, so it equals none itself.");
}

Explanation by_loop_test(Call& call, const Object& answer) {
  return by_game(call, call[0].position(), answer,
                 answer.boolean() ? "A loop is left in the value, so it equals no short game."
                                  : "No loop is left in the value, which is a short game.");
}

Explanation by_degree(Call& call, const Object& answer) {
  const PositionPtr g = call[0].position();
  return by_game(call, sum_position({g, negative_position(g)}), answer,
                 "The degree is the onside of the game less itself: {}.");
}

constexpr auto loopy_builtins = std::to_array<Builtin>({
    {.name = "pass",
     .signature = "pass",
     .help = "Among the options in braces, a move to that same form. To return to outer braces, "
             "label them with a name that touches the brace, as in a{0|{1|a}}.",
     .example = "[{0|pass}, {pass|pass}, a{{|a}|}]",
     .result = "[over, dud, 1 & 0]",
     .arity = constant,
     .body = [](Call&) { return Object::make<OpenOption>(OpenOption::Kind::pass); },
     .is_literal = true},
    {.name = "on",
     .signature = "on",
     .help = "The game {pass|}, in which Left can move for ever. It is greater than every number.",
     .example = "[on + 5, on > 10^30]",
     .result = "[on, true]",
     .arity = constant,
     .body = loopy_game_named<Name::on>,
     .is_literal = true},
    {.name = "off",
     .signature = "off",
     .help = "The game {|pass}, in which Right can move for ever. It is -on.",
     .example = "1 : off",
     .result = "over",
     .arity = constant,
     .body = loopy_game_named<Name::off>,
     .is_literal = true},
    {.name = "dud",
     .signature = "dud",
     .help = "The game {pass|pass}, the deathless universal draw. Adding anything to it gives dud.",
     .example = "[on + off, outcome(dud + 100)]",
     .result = R"([dud, "D"])",
     .arity = constant,
     .body = loopy_game_named<Name::dud>,
     .is_literal = true},
    {.name = "over",
     .signature = "over",
     .help = "The game {0|pass}, which is greater than every short infinitesimal and less than "
             "every positive number. 2over is 2 + over.",
     .example = "[over + over, ↑3 < over < 1/2^100]",
     .result = "[over, true]",
     .arity = constant,
     .body = loopy_game_named<Name::over>,
     .is_literal = true},
    {.name = "under",
     .signature = "under",
     .help = "The game {pass|0}, which is -over. ½under is ½ + under.",
     .example = "[{pass|3/2}, over + under]",
     .result = "[1½under, over & under]",
     .arity = constant,
     .body = loopy_game_named<Name::under>,
     .is_literal = true},
    {.name = "upon",
     .signature = "upon",
     .help = "The game {pass|*}, which is the limit of ↑ + ↑² + ↑³ and so on. It prints as ↑[on].",
     .example = "[upon + *, ↑[9] < upon < ⇑]",
     .result = "[↑[on]*, true]",
     .arity = constant,
     .body = loopy_game_named<Name::upon>,
     .is_literal = true},
    {.name = "onside",
     .signature = "onside(g)",
     .help = "What g is worth when a draw counts as a win for Left. It is a canonical stopper if "
             "any stopper is worth that, and otherwise the whole value of g.",
     .example = "onside(a{{|a}|})",
     .result = "1",
     .arity = {1},
     .body = side_of_arguments<Player::left>,
     .explain = by_side<Player::left>},
    {.name = "offside",
     .signature = "offside(g)",
     .help = "What g is worth when a draw counts as a win for Right. It is a canonical stopper if "
             "any stopper is worth that, and otherwise the whole value of g.",
     .example = "offside(a{{|a}|})",
     .result = "0",
     .arity = {1},
     .body = side_of_arguments<Player::right>,
     .explain = by_side<Player::right>},
    {.name = "is_stopper",
     .signature = "is_stopper(g)",
     .help = "Whether g equals a game that must end, from every follower, if the players move in "
             "turn. Every short game is a stopper.",
     .example = "[is_stopper(over), is_stopper(dud)]",
     .result = "[true, false]",
     .arity = {1},
     .body = [](Call& call) -> Object {
       return call[0].position()->is_short() || is_stopper(call.store(), loopy_value_of(call));
     },
     .explain = by_stopper_test},
    {.name = "is_loopy",
     .signature = "is_loopy(g)",
     .help = "Whether a loop is left in the value of g, so that it equals no short game.",
     .example = "[is_loopy(over), is_loopy({|on})]",
     .result = "[true, false]",
     .arity = {1},
     .body = [](Call& call) -> Object {
       return value_with_loop(call.engine(), call[0].position()).has_value();
     },
     .explain = by_loop_test},
    {.name = "upsum",
     .signature = "upsum(g, h)",
     .help = "The onside of g + h.",
     .example = "upsum(over, under)",
     .result = "over",
     .arity = {2},
     .body = side_of_arguments<Player::left>,
     .explain = by_side<Player::left>},
    {.name = "downsum",
     .signature = "downsum(g, h)",
     .help = "The offside of g + h.",
     .example = "downsum(over, under)",
     .result = "under",
     .arity = {2},
     .body = side_of_arguments<Player::right>,
     .explain = by_side<Player::right>},
    {.name = "degree",
     .signature = "degree(g)",
     .help = "How loopy the stopper g is: upsum(g, -g). It is 0 for a short game, and otherwise "
             "positive.",
     .example = "[degree(2over), degree(upon), degree(*)]",
     .result = "[over, ↑<on>, 0]",
     .arity = {1},
     .body =
         [](Call& call) {
           return loopy_object(call.store(), degree(call.store(), stopper_argument(call)));
         },
     .explain = by_degree},
    {.name = "variety",
     .signature = "variety(g)",
     .help = "Which kind of game of its degree d the stopper g is: upsum(g, downsum(-g, -d)). It "
             "is an error unless d + d = d and g is stable, so that downsum(g, upsum(-g, d)) is "
             "the same.",
     .example = "[variety(2over), variety(2under), variety(±over)]",
     .result = "[over, under, ±over]",
     .arity = {1},
     .body =
         [](Call& call) {
           return loopy_object(call.store(), variety(call.store(), stopper_argument(call)));
         }},
});

}  // namespace

loopy::Game loopy_value_of(const Call& call, std::size_t index) {
  const Argument argument = call[index];
  return is_written_loopy(argument.object()) ? loopy_value(call.engine(), *argument.position())
                                             : argument.value();
}

Object loopy_stop(const Call& call, Player starter) {
  Store& store = call.store();
  const loopy::Game g = loopy_value_of(call);
  if (!is_stopper(store, g.onside) || !is_stopper(store, g.offside)) {
    call[0].reject("a game whose onside and offside are stoppers");
  }
  return loopy_object(store, {stop(store, g.onside, starter), stop(store, g.offside, starter)});
}

void add_loopy_builtins(Registry& registry) { registry.add("Loopy games", loopy_builtins); }

}  // namespace upstar
