#include "lang/builtins/theory.hpp"

#include <fmt/format.h>

#include "games/weight.hpp"
#include "lang/builtins/explanations.hpp"
#include "lang/builtins/loopy_games.hpp"
#include "lang/runtime/loopy_objects.hpp"
#include "lang/runtime/registry.hpp"
#include "values/loopy/values.hpp"
#include "values/theory/atomic_weight.hpp"
#include "values/theory/heating.hpp"
#include "values/theory/incentives.hpp"
#include "values/theory/infinitesimals.hpp"
#include "values/theory/stop_count.hpp"
#include "values/theory/uptimal.hpp"

namespace upstar {
namespace {

// A function from one game to another.
template <Value (*Operation)(Store&, Value)>
Object game_from_game(Call& call) {
  return call.result(Operation(call.store(), call[0].value()));
}

// A function from one game to a number or a truth value.
template <auto Operation>
Object fact_of_value(Store& store, Value g) {
  return Operation(store, g);
}
template <auto Operation>
Object fact_of_game(Call& call) {
  return fact_of_value<Operation>(call.store(), call[0].value());
}

template <Player Starter>
Object stop_of_value(Store& store, Value g) {
  return store.stop(g, Starter);
}
template <Player Starter>
Object stop_of_game(Call& call) {
  if (value_with_loop(call.engine(), call.objects()[0])) return loopy_stop(call, Starter);
  return stop_of_value<Starter>(call.store(), call[0].value());
}

// A test that the stops alone decide.
template <bool (*Test)(Store&, Value)>
Object fact_of_stops(Call& call) {
  const std::optional<loopy::Game> loop = value_with_loop(call.engine(), call.objects()[0]);
  if (!loop) return Test(call.store(), call[0].value());
  const std::optional<Value> x = nearest_number(call.store(), *loop);
  return x && Test(call.store(), *x);
}

template <Player Starter>
Object wall_of_game(Call& call) {
  const Rational t = call[1].number();
  return wall_at(call.store(), call[0].value(), Starter, t);
}

template <Player Mover>
Object incentives_of_game(Call& call) {
  return call.result(incentives(call.store(), call[0].value(), Mover));
}

Object thermograph_of_game(Call& call) {
  return Object::make<ThermographEntity>(call[0].position(),
                                         thermograph(call.store(), call[0].value()));
}

Object cooled_game(Call& call) {
  const Rational t = call[1].number();
  return call.result(cool(call.store(), call[0].value(), t));
}

Object heated_game(Call& call) {
  const Value g = call[0].value();
  return call.result(heat(call.store(), g, call[1].value()));
}

Object overheated_game(Call& call) {
  const Value g = call[0].value();
  const Value s = call[1].value();
  return call.result(overheat(call.store(), g, s, call[2].value()));
}

Object norton_multiple(Call& call) {
  const Value g = call[0].value();
  return call.result(norton_product(call.store(), g, call[1].value()));
}

Object uptimal_digits(Call& call) {
  const auto expansion = uptimal_expansion(call.store(), call[0].value());
  if (!expansion) call[0].reject("a sum of a number, a nimber and multiples of powers of up");
  return to_text(*expansion, call.notation());
}

constexpr auto temperature_builtins = std::to_array<Builtin>({
    {.name = "left_stop",
     .signature = "left_stop(g)",
     .help = "The number that play reaches when Left starts and both players stop at a number. In "
             "a loopy game it may also stop at on, at off, or at a number plus over or under.",
     .example = "left_stop({3||1|-2})",
     .result = "3",
     .arity = {1},
     .body = stop_of_game<Player::left>,
     .explain = by_theory_for<explain_stop, Player::left>,
     .of_value = stop_of_value<Player::left>},
    {.name = "right_stop",
     .signature = "right_stop(g)",
     .help = "The number that play reaches when Right starts and both players stop at a number. In "
             "a loopy game it may also stop at on, at off, or at a number plus over or under.",
     .example = "right_stop({3||1|-2})",
     .result = "1",
     .arity = {1},
     .body = stop_of_game<Player::right>,
     .explain = by_theory_for<explain_stop, Player::right>,
     .of_value = stop_of_value<Player::right>},
    {.name = "stop_count",
     .signature = "stop_count(g)",
     .help =
         "The stopping positions in the tree of g's canonical form, counted with repeats: 1 for a "
         "number, and otherwise the sum over both players' options.",
     .example = "[stop_count({3||1|-2}), stop_count(*2)]",
     .result = "[3, 6]",
     .arity = {1},
     .body = fact_of_game<stop_count>},
    {.name = "mean",
     .signature = "mean(g)",
     .help = "What each copy of g is worth in a sum of many. It is where the thermograph's mast "
             "stands.",
     .example = "mean({3||1|-2})",
     .result = "1¼",
     .arity = {1},
     .body = fact_of_game<mean>,
     .explain = by_theory<explain_mean>,
     .of_value = fact_of_value<mean>},
    {.name = "temperature",
     .signature = "temperature(g)",
     .help = "How urgent it is to move in g. It is the least tax on moves at which moving first "
             "gains nothing. A number p/2^k in lowest terms has temperature -1/2^k.",
     .example = "temperature({3||1|-2})",
     .result = "1¾",
     .arity = {1},
     .body = fact_of_game<temperature>,
     .explain = by_theory<explain_temperature>,
     .of_value = fact_of_value<temperature>},
    {.name = "thermograph",
     .signature = "thermograph(g)",
     .help = "The two stops of g as it is cooled. It prints as the mast, the temperature and each "
             "wall's corners; draw(thermograph(g)) makes the picture.",
     .example = "thermograph({2|0})",
     .result = "mast 1, temperature 1\nleft wall:  2 at t = 0, 1 at t = 1\nright wall: 0 at t = 0, "
               "1 at t = 1",
     .arity = {1},
     .body = thermograph_of_game,
     .explain = by_theory<explain_temperature>},
    {.name = "left_wall",
     .signature = "left_wall(g, t)",
     .help = "The left stop of g cooled by t. The temperature t is any fraction from -1 up.",
     .example = "left_wall({3||1|-2}, 1)",
     .result = "2",
     .arity = {2},
     .body = wall_of_game<Player::left>,
     .explain = by_wall<Player::left>},
    {.name = "right_wall",
     .signature = "right_wall(g, t)",
     .help = "The right stop of g cooled by t. The temperature t is any fraction from -1 up.",
     .example = "right_wall({3||1|-2}, 1)",
     .result = "1",
     .arity = {2},
     .body = wall_of_game<Player::right>,
     .explain = by_wall<Player::right>},
    {.name = "cool",
     .signature = "cool(g, t)",
     .help = "The game g with a tax of t on every move. Above the temperature of g it is the mean. "
             "The tax is a number above -1.",
     .example = "[cool(±1, t) for t in [1/2, 1, 2]]",
     .result = "[±½, *, 0]",
     .arity = {2},
     .body = cooled_game,
     .explain = by_cooling},
    {.name = "freeze",
     .signature = "freeze(g)",
     .help = "The game g cooled by its temperature. That is its mean plus an infinitesimal.",
     .example = "freeze({3|1})",
     .result = "2*",
     .arity = {1},
     .body = game_from_game<freeze>,
     .explain = by_theory<explain_freezing>},
    {.name = "heat",
     .signature = "heat(g, t)",
     .help = "The game g with a bonus of t for every move, until it is a number. The bonus may be "
             "any game.",
     .example = "heat(*, 1)",
     .result = "±1",
     .arity = {2},
     .body = heated_game,
     .explain = by_heating},
    {.name = "overheat",
     .signature = "overheat(g, s, t)",
     .help = "The game g with a bonus of t for every move, until it is an integer. An integer n "
             "then counts as n copies of s.",
     .example = "overheat(1/2, 1, 1)",
     .result = "{1|0}",
     .arity = {3},
     .body = overheated_game,
     .explain = by_overheating},
    {.name = "left_incentives",
     .signature = "left_incentives(g)",
     .help = "What Left gains by each move. It lists option - g for each left option of the "
             "canonical form.",
     .example = "left_incentives({3|1})",
     .result = "[{2|0}]",
     .arity = {1},
     .body = incentives_of_game<Player::left>,
     .explain = by_theory_for<explain_incentives, Player::left>},
    {.name = "right_incentives",
     .signature = "right_incentives(g)",
     .help = "What Right gains by each move. It lists g - option for each right option of the "
             "canonical form.",
     .example = "right_incentives(↑)",
     .result = "[↑*]",
     .arity = {1},
     .body = incentives_of_game<Player::right>,
     .explain = by_theory_for<explain_incentives, Player::right>},
    {.name = "reduced",
     .signature = "reduced(g)",
     .help = "The simplest game that differs from g by an infinitesimal. This is the reduced "
             "canonical form.",
     .example = "reduced({2*|1↑})",
     .result = "{2|1}",
     .arity = {1},
     .body = game_from_game<reduced_form>},
});

constexpr auto small_game_builtins = std::to_array<Builtin>({
    {.name = "is_infinitesimal",
     .signature = "is_infinitesimal(g)",
     .help = "Whether g lies between every negative number and every positive one.",
     .example = "is_infinitesimal(tiny(1))",
     .result = "true",
     .arity = {1},
     .body = fact_of_stops<is_infinitesimal>,
     .explain = by_kind_of_value},
    {.name = "is_all_small",
     .signature = "is_all_small(g)",
     .help = "Whether, throughout the canonical form of g, both players can move or neither can.",
     .example = "[is_all_small(↑*), is_all_small(tiny(1))]",
     .result = "[true, false]",
     .arity = {1},
     .body = fact_of_game<is_all_small>},
    {.name = "is_numberish",
     .signature = "is_numberish(g)",
     .help = "Whether g is a number plus an infinitesimal.",
     .example = "is_numberish(1↑)",
     .result = "true",
     .arity = {1},
     .body = fact_of_stops<is_numberish>,
     .explain = by_kind_of_value},
    {.name = "atomic_weight",
     .signature = "atomic_weight(g)",
     .help = "How many ups g is worth, once a remote star is added. Every all-small game has an "
             "atomic weight, and so do some other infinitesimals. It need not be an integer.",
     .example = "[atomic_weight(⇑*), atomic_weight({⇑|⇓})]",
     .result = "[2, *]",
     .arity = {1},
     .body = [](Call& call) -> Object {
       return call.result(atomic_weight(call.engine(), *call[0].position()));
     },
     .explain = by_theory<explain_atomic_weight>},
    {.name = "is_atomic",
     .signature = "is_atomic(g)",
     .help = "Whether g has an atomic weight.",
     .example = "[is_atomic(↑), is_atomic(tiny(2)), is_atomic(1/2)]",
     .result = "[true, true, false]",
     .arity = {1},
     .body = fact_of_game<is_atomic>},
    {.name = "norton",
     .signature = "norton(g, unit)",
     .help = "Norton's product: g copies of the unit, for any game g. It respects sums and order "
             "when the unit is positive.",
     .example = "norton(1/2, ↑)",
     .result = "{⇑*|↓*}",
     .arity = {2},
     .body = norton_multiple},
    {.name = "uptimal",
     .signature = "uptimal(g)",
     .help = "The digits of g as a sum of powers of up, as text. Before the point come its number "
             "and its nimber; a negative digit is followed by a minus sign.",
     .example = "uptimal(⇑ + ↑³)",
     .result = "0.201",
     .arity = {1},
     .body = uptimal_digits},
    {.name = "is_uptimal",
     .signature = "is_uptimal(g)",
     .help = "Whether g is a sum of a number, a nimber and multiples of powers of up.",
     .example = "[is_uptimal(1 + ↑²), is_uptimal(±1)]",
     .result = "[true, false]",
     .arity = {1},
     .body = [](Call& call) -> Object {
       return uptimal_expansion(call.store(), call[0].value()).has_value();
     }},
    {.name = "companion",
     .signature = "companion(g)",
     .help = "The game that g becomes when 0 and * change places in the order of games.",
     .example = "[companion(0), companion(↑), companion(*2)]",
     .result = "[*, ↑*, *2]",
     .arity = {1},
     .body = game_from_game<companion>},
});

}  // namespace

void ThermographEntity::write(Printer& out, const Object& /*self*/) const {
  const Notation notation = out.notation();
  if (!out.is_nested()) return out.put(to_text(graph_, notation));
  out.put(fmt::format("(mast {}, temperature {}; left wall: {}; right wall: {})",
                      to_text(graph_.mast, notation), to_text(graph_.temperature, notation),
                      to_text(graph_.walls.left, notation), to_text(graph_.walls.right, notation)));
}

void add_theory_builtins(Registry& registry) {
  registry.add("Temperature", temperature_builtins);
  registry.add("Small games", small_game_builtins);
}

}  // namespace upstar
