#include <fmt/format.h>

#include "lang/builtins/explanations.hpp"
#include "lang/builtins/infinite_games.hpp"
#include "lang/builtins/mapping.hpp"
#include "lang/runtime/arithmetic.hpp"
#include "lang/runtime/comparison.hpp"
#include "lang/runtime/registry.hpp"
#include "lang/runtime/sequences.hpp"
#include "values/numbers/nim_product.hpp"
#include "values/support/errors.hpp"

namespace upstar {
namespace {

// Null unless the only argument is a range, which may be too long to write out.
const IntegerRange* only_range(const Call& call) {
  const bool is_range = call.count() == 1 && call.objects()[0].is(Object::Kind::range);
  return is_range ? &call.objects()[0].box<RangeBox>().content : nullptr;
}

Object sum_of_items(Call& call) {
  if (const IntegerRange* range = only_range(call)) {
    return ((range->first + range->last) * range->size()) >> 1;
  }
  const ListArgument items = call.items();
  if (items.empty()) return 0;
  if (type_of(items[0].object()).sort() == Sort::word || items[0].object().is_function())
    items[0].reject("a game");
  Sum sum(call.interpreter(), items.objects().front());
  for (const Object& item : items.objects().subspan(1)) {
    call.guard().poll();
    sum.add(item);
  }
  return sum.take();
}

// `beyond` is how the one wanted stands to the others.
const Object& extreme_of(const Call& call, std::span<const Object> items, Relation beyond) {
  if (items.empty()) throw Error(fmt::format("an empty list has no {}", call.name()));
  const Object* best = items.data();
  bool met_confusion = false;
  for (const Object& item : items) {
    call.guard().poll();
    const Relation relation = relation_between(call.interpreter(), item, *best);
    if (relation == beyond) best = &item;
    met_confusion = met_confusion || relation == Relation::confused;
  }
  // Games are only partly ordered, so a later one may have passed both of a confused pair.
  for (const Object& item : met_confusion ? items : std::span<const Object>()) {
    call.guard().poll();
    if (relation_between(call.interpreter(), item, *best) == Relation::confused) {
      throw Error(fmt::format("these games have no {}: {} is confused with {}", call.name(),
                              call.describe(*best), call.describe(item)));
    }
  }
  return *best;
}

Object extreme_item(Call& call, Relation beyond) {
  if (const IntegerRange* range = only_range(call)) {
    return beyond == Relation::less ? range->first : range->last;
  }
  if (call.count() != 2 || std::ranges::none_of(call.objects(), &Object::is_function)) {
    return extreme_of(call, call.items().objects(), beyond);
  }
  const Mapping mapping(call);
  const Objects keys = mapping.images();
  return item_at(mapping.sequence(), &extreme_of(call, keys, beyond) - keys.data() + 1);
}

Object common_divisor(Call& call) {
  Integer divisor;
  for (const Argument item : call.items()) divisor = gcd(divisor, item.integer());
  return abs(divisor);
}

Object binary_digits(Call& call) {
  const Integer n = call[0].integer();
  std::string text = n.sign() < 0 ? "-" : "";
  for (std::size_t index = std::max<std::size_t>(n.bit_length(), 1); index-- > 0;) {
    call.guard().poll();
    text += n.bit(index) ? '1' : '0';
  }
  return text;
}

Object integer_from(Call& call) {
  if (!call[0].is_string()) {
    const Rational x = call[0].number();
    if (!x.is_integer()) call[0].reject(Need::number("an integer (floor and ceil round a number)"));
    return x;
  }
  constexpr std::string_view spaces = " \t\r\n";
  std::string text = call[0].string();
  text.erase(text.find_last_not_of(spaces) + 1).erase(0, text.find_first_not_of(spaces));
  if (text.starts_with("−")) text.replace(0, std::string_view("−").size(), "-");
  if (text.starts_with('+') && !text.starts_with("+-")) text.erase(0, 1);
  const std::optional<Integer> n = Integer::parse(text);
  if (!n) call[0].reject("an integer in decimal digits");
  return *n;
}

Object least_excluded(Call& call) {
  if (const IntegerRange* range = only_range(call); range != nullptr && range->first >= 0) {
    return range->first == 0 ? range->last + 1 : 0;
  }
  const ListArgument items = call.items();
  std::vector<bool> is_present(items.size() + 1);
  for (std::size_t index = 0; index < items.size(); ++index) {
    const Object& item = items.objects()[index];
    const bool is_plain = item.is(Object::Kind::integer) && item.word() >= 0;
    const Integer n = is_plain ? item.word() : items[index].natural();
    if (const auto place = n.as_size(items.size())) is_present[*place] = true;
  }
  std::size_t least = 0;
  while (is_present[least]) ++least;
  return least;
}

constexpr auto number_builtins = std::to_array<Builtin>({
    {.name = "sum",
     .signature = "sum(xs)",
     .help = "The sum of a list of numbers or games. Lists and strings are joined, as by +.",
     .example = "sum([↑, ↑, *])",
     .result = "⇑*",
     .arity = {1, any_number},
     .body = sum_of_items,
     .explain = by_sum},
    {.name = "min",
     .signature = "min(xs)\nmin(a, b, ...)\nmin(xs, f)",
     .help = "The least item, or the first for which f(x) is least. Among games there may be none, "
             "which is an error.",
     .example = "min([1, ↑, 1/2])",
     .result = "↑",
     .arity = {1, any_number},
     .body = [](Call& call) { return extreme_item(call, Relation::less); }},
    {.name = "max",
     .signature = "max(xs)\nmax(a, b, ...)\nmax(xs, f)",
     .help = "The greatest item, or the first for which f(x) is greatest. Among games there may be "
             "none, which is an error.",
     .example = "max(*, 0, ⇑)",
     .result = "⇑",
     .arity = {1, any_number},
     .body = [](Call& call) { return extreme_item(call, Relation::greater); }},
    {.name = "abs",
     .signature = "abs(x)",
     .help = "A number without its sign.",
     .example = "abs(-3/4)",
     .result = "¾",
     .arity = {1},
     .body = [](Call& call) -> Object { return abs(call[0].number()); }},
    {.name = "floor",
     .signature = "floor(x)",
     .help = "The greatest integer that is at most the number x.",
     .example = "floor(-1/2)",
     .result = "-1",
     .arity = {1},
     .body = [](Call& call) -> Object { return call[0].number().floor(); }},
    {.name = "ceil",
     .signature = "ceil(x)",
     .help = "The least integer that is at least the number x.",
     .example = "ceil(9½)",
     .result = "10",
     .arity = {1},
     .body = [](Call& call) -> Object { return call[0].number().ceil(); }},
    {.name = "numerator",
     .signature = "numerator(x)",
     .help = "The p of a number p/q in lowest terms.",
     .example = "numerator(-6/8)",
     .result = "-3",
     .arity = {1},
     .body = [](Call& call) -> Object { return call[0].number().numerator(); }},
    {.name = "denominator",
     .signature = "denominator(x)",
     .help = "The q of a number p/q in lowest terms, which is positive.",
     .example = "denominator({0|1})",
     .result = "2",
     .arity = {1},
     .body = [](Call& call) -> Object { return call[0].number().denominator(); }},
    {.name = "int",
     .signature = "int(x)",
     .help = "The integer that a string spells, or that is the value of a game.",
     .example = "int(\"42\") + 1",
     .result = "43",
     .arity = {1},
     .body = integer_from},
    {.name = "gcd",
     .signature = "gcd(a, b, ...)\ngcd(xs)",
     .help = "The greatest common divisor of some integers.",
     .example = "gcd(12, 18)",
     .result = "6",
     .arity = {1, any_number},
     .body = common_divisor},
    {.name = "binary",
     .signature = "binary(n)",
     .help = "An integer in base 2, as a string.",
     .example = "binary(54)",
     .result = "110110",
     .arity = {1},
     .body = binary_digits},
    {.name = "mex",
     .signature = "mex(xs)",
     .help = "The least of 0, 1, 2 and so on that is not in a list of such integers.",
     .example = "mex([0, 1, 3])",
     .result = "2",
     .arity = {0, any_number},
     .body = least_excluded,
     .explain = by_mex},
    {.name = "nim_sum",
     .signature = "nim_sum(a, b, ...)\nnim_sum(xs)",
     .help = "The sum of integers in binary without carrying, like a xor b.",
     .example = "nim_sum(17, 14, 7)",
     .result = "24",
     .arity = {0, any_number},
     .body = [](Call& call) -> Object {
       if (has_infinite_item(call)) return infinite_nim_sum(call);
       Integer sum;
       for (const Argument item : call.items()) sum ^= item.natural();
       return sum;
     },
     .explain = by_nim_sum},
    {.name = "nim_product",
     .signature = "nim_product(a, b, ...)\nnim_product(xs)",
     .help = "The product of integers in the field of nimbers, like a ⊗ b.",
     .example = "nim_product(4, 4)",
     .result = "6",
     .arity = {0, any_number},
     .body = [](Call& call) -> Object {
       Integer product = 1;
       for (const Argument item : call.items())
         product = nim_product(call.guard(), product, item.natural());
       return product;
     },
     .explain = by_nim_product},
});

}  // namespace

void add_number_builtins(Registry& registry) { registry.add("Numbers", number_builtins); }

}  // namespace upstar
