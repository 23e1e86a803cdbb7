#include "lang/builtins/infinite_games.hpp"

#include <algorithm>

#include "games/infinite.hpp"
#include "lang/runtime/infinite_objects.hpp"
#include "lang/runtime/registry.hpp"
#include "values/surreal/expansion.hpp"
#include "values/surreal/ordinal.hpp"
#include "values/theory/thermograph.hpp"

namespace upstar {
namespace {

InfiniteValue worth_of_argument(const Call& call) {
  return infinite_value_of(call.engine(), call.objects()[0]);
}

Surreal surreal_argument(const Call& call) {
  const InfiniteValue g = worth_of_argument(call);
  if (!g.is_number()) call[0].reject("a number");
  return g.number();
}

bool has_one_stop(Store& store, const InfiniteValue& g) {
  return g.stop(store, Player::left) == g.stop(store, Player::right);
}

Object first_infinite_ordinal(Call& call) {
  return object_of(call.engine(), Surreal::omega_to(call.guard(), 1));
}

constexpr auto omega_builtins = std::to_array<Builtin>({
    {.name = "omega",
     .signature = "omega",
     .help = "The first infinite number, which is also written ω. Numbers made from it add, "
             "multiply, divide and compare exactly, and any of them may be its exponent. Each is a "
             "game, as 1/3 is. *omega is a Nim heap of that size.",
     .example = "[(omega^2 - 1) / (omega - 1), {0 | 1/omega}, *omega + *3]",
     .result = "[ω + 1, 1/(2 * ω), *(ω + 3)]",
     .arity = constant,
     .body = first_infinite_ordinal,
     .is_literal = true},
    {.name = "ω",
     .signature = "ω",
     .help = "omega, as it is printed in book notation.",
     .example = "10^100 < ω^(1/2) < ω - 1 < ω",
     .result = "true",
     .arity = constant,
     .body = first_infinite_ordinal,
     .is_literal = true},
});

Object infinite_value(Call& call) { return object_of(call.engine(), worth_of_argument(call)); }

Object infinite_birthday(Call& call) {
  return object_of(call.engine(), infinite::birthday(call.engine(), *call[0].position()));
}

Object infinite_sign_expansion(Call& call) {
  return surreal::signs_of(call.guard(), surreal_argument(call)).text();
}

Object infinite_nim_value(Call& call) {
  const std::optional<Surreal> heap = worth_of_argument(call).as_nimber(call.store());
  if (!heap) call[0].reject("a game whose value is a nimber");
  return object_of(call.engine(), *heap);
}

Object infinite_is_number(Call& call) { return worth_of_argument(call).is_number(); }

Object infinite_is_nimber(Call& call) {
  return worth_of_argument(call).as_nimber(call.store()).has_value();
}

Object infinite_is_numberish(Call& call) {
  return has_one_stop(call.store(), worth_of_argument(call));
}

// Between every negative real number and every positive one, as 1/ω is.
Object infinite_is_infinitesimal(Call& call) {
  const InfiniteValue g = worth_of_argument(call);
  return has_one_stop(call.store(), g) && (g.number().is_zero() || g.number().degree() < 0);
}

Object infinite_left_stop(Call& call) {
  return object_of(call.engine(), worth_of_argument(call).stop(call.store(), Player::left));
}

Object infinite_right_stop(Call& call) {
  return object_of(call.engine(), worth_of_argument(call).stop(call.store(), Player::right));
}

Object infinite_mean(Call& call) {
  return object_of(call.engine(), worth_of_argument(call).number());
}

// Adding a number changes no temperature but that of a number, and no nimber changes a hot game's.
Object infinite_temperature(Call& call) {
  const InfiniteValue g = worth_of_argument(call);
  if (g.is_number()) return temperature(call.store(), call[0].value());
  return has_one_stop(call.store(), g) ? 0 : temperature(call.store(), g.rest());
}

Object infinite_abs(Call& call) { return object_of(call.engine(), abs(surreal_argument(call))); }

struct Extension {
  std::string_view name;
  Object (*body)(Call&);
};

constexpr auto extensions = std::to_array<Extension>({
    {"value", infinite_value},
    {"birthday", infinite_birthday},
    {"sign_expansion", infinite_sign_expansion},
    {"nim_value", infinite_nim_value},
    {"is_number", infinite_is_number},
    {"is_nimber", infinite_is_nimber},
    {"is_numberish", infinite_is_numberish},
    {"is_infinitesimal", infinite_is_infinitesimal},
    {"left_stop", infinite_left_stop},
    {"right_stop", infinite_right_stop},
    {"mean", infinite_mean},
    {"temperature", infinite_temperature},
    {"abs", infinite_abs},
});

}  // namespace

bool has_infinite_item(const Call& call) {
  if (call.count() == 1 && call.objects()[0].is(Object::Kind::range)) return false;
  return std::ranges::any_of(call.items().objects(), is_infinite_position);
}

std::vector<Surreal> ordinal_items(const Call& call) {
  std::vector<Surreal> heaps;
  for (const Argument item : call.items()) {
    heaps.push_back(ordinal_of(call.interpreter(), item.object(), item.place()));
  }
  return heaps;
}

Object infinite_nim(Call& call) {
  return infinite::nim_position(call.engine(), ordinal_items(call));
}

Object infinite_nim_sum(Call& call) {
  Surreal total;
  for (const Surreal& heap : ordinal_items(call)) {
    total = surreal::nim_sum(call.guard(), total, heap);
  }
  return object_of(call.engine(), total);
}

void add_infinite_builtins(Registry& registry) {
  registry.add("Infinite games", omega_builtins);
  for (const auto& [name, body] : extensions) registry.extend_to_infinite_games(name, body);
}

}  // namespace upstar
