#include "lang/runtime/arithmetic.hpp"

#include <fmt/format.h>

#include <array>

#include "games/compose.hpp"
#include "lang/runtime/arithmetic_of_games.hpp"
#include "lang/runtime/convert.hpp"
#include "lang/runtime/infinite_objects.hpp"
#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/mixing.hpp"
#include "lang/runtime/sequences.hpp"

namespace upstar {
namespace {

using syntax::Infix;
using syntax::Prefix;

struct Refusal {
  Infix operation;
  std::string_view wording;
};

constexpr auto refusals = std::to_array<Refusal>({
    {Infix::add, "cannot add {0} and {1}"},
    {Infix::subtract, "cannot subtract {1} from {0}"},
    {Infix::multiply, "cannot multiply {0} by {1}"},
});

// The first that fits either operand is given.
struct Advice {
  Infix operation;
  Sort sort;
  std::string_view text;
};

constexpr auto advice_on_operands = std::to_array<Advice>({
    {Infix::add, Sort::list, "; [x] makes a list of x"},
    {Infix::add, Sort::string, "; str(x) makes a string of x"},
    {Infix::multiply, Sort::list, "; repeat(x, n) repeats a string or a list"},
    {Infix::multiply, Sort::string, "; repeat(x, n) repeats a string or a list"},
});

std::string_view advice_on(Infix operation, const Object& a, const Object& b) {
  for (const Advice& advice : advice_on_operands) {
    const bool fits = type_of(a).sort() == advice.sort || type_of(b).sort() == advice.sort;
    if (advice.operation == operation && fits) return advice.text;
  }
  return "";
}

std::optional<Object> result_by_types(Interpreter& interpreter, Infix operation, const Object& a,
                                      const Object& b) {
  std::optional<Object> result =
      ask_types(a, b, [&](const Type& type) { return type.apply(interpreter, operation, a, b); });
  if (result || operation != Infix::subtract) return result;
  // Where `a` has no negative, its `+` may mean something that cannot be undone.
  if (!type_of(a).apply_prefix(interpreter, Prefix::negative, a)) return std::nullopt;
  const std::optional<Object> opposite = type_of(b).apply_prefix(interpreter, Prefix::negative, b);
  return opposite ? result_by_types(interpreter, Infix::add, a, *opposite) : std::nullopt;
}

bool can_be_part(const Object& term) {
  return term.is_game() && !(is_infinite_game(term) && is_plain_surreal(term));
}

}  // namespace

void Sum::add(const Object& term) {
  if (parts_.empty() && total_.is_number() && term.is_number()) {
    total_ = total_.number() + term.number();
  } else if (can_be_part(total_) && can_be_part(term)) {
    if (parts_.empty()) {
      parts_.reserve(2);
      parts_.push_back(position_of(interpreter_.engine(), total_));
    }
    parts_.push_back(position_of(interpreter_.engine(), term));
  } else if (can_join(total_, term)) {
    extend(interpreter_.guard(), total_, term);
  } else {
    total_ = apply(interpreter_, Infix::add, take(), term);
  }
}

void Sum::subtract(const Object& term) {
  if (total_.is_game() && term.is_game()) {
    add(apply_to_game(interpreter_, Prefix::negative, term));
  } else {
    total_ = apply(interpreter_, Infix::subtract, take(), term);
  }
}

Object Sum::take() {
  return parts_.empty() ? std::move(total_) : Object(sum_position(std::exchange(parts_, {})));
}

Object apply(Interpreter& interpreter, Infix operation, const Object& a, const Object& b) {
  if (a.is_game() && b.is_game()) return apply_to_games(interpreter, operation, a, b);
  if (std::optional<Object> result = result_by_types(interpreter, operation, a, b))
    return *std::move(result);
  for (const auto& [refused, wording] : refusals) {
    if (refused != operation) continue;
    throw Error(fmt::format(fmt::runtime(wording), interpreter.describe(a), interpreter.describe(b))
                    .append(advice_on(operation, a, b)));
  }
  return apply_to_games(interpreter, operation, a, b);  // which names the operand at fault
}

Object apply_prefix(Interpreter& interpreter, Prefix operation, const Object& object) {
  if (object.is(Object::Kind::integer) && operation == Prefix::negative)
    return -Integer(object.word());
  std::optional<Object> result = type_of(object).apply_prefix(interpreter, operation, object);
  return result ? *std::move(result) : apply_to_game(interpreter, operation, object);
}

}  // namespace upstar
