#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "lang/builtins/mapping.hpp"
#include "lang/runtime/comparison.hpp"
#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/keyed.hpp"
#include "lang/runtime/registry.hpp"
#include "lang/runtime/sequences.hpp"

namespace upstar {
namespace {

Object length_of_argument(Call& call) {
  const Object& argument = call.objects()[0];
  if (is_stored(argument)) return stored_length(argument);
  const std::optional<Integer> length = type_of(argument).length(call.engine(), argument);
  if (!length) call[0].reject(a_sequence);
  return *length;
}

Object filtered(Call& call) {
  const Mapping mapping(call);
  Objects kept;
  for (Cursor cursor(mapping.sequence()); cursor.has_next();) {
    Object item = cursor.next();
    if (mapping.accepts(item)) append_item(call.guard(), kept, std::move(item));
  }
  return kept;
}

// Rulesets sort a few small integers at every move.
bool is_short_list_of_words(const Object& list) {
  constexpr std::size_t most_unpolled = 100'000;
  return list.items().size() <= most_unpolled &&
         std::ranges::all_of(list.items(),
                             [](const Object& item) { return item.is(Object::Kind::integer); });
}

Object sorted(Call& call) {
  const Mapping mapping(call);
  const Object list = written_out(call.guard(), mapping.sequence());
  if (!call.has(1) && is_short_list_of_words(list)) {
    Objects words(list.items().begin(), list.items().end());
    std::ranges::sort(words, {}, &Object::word);
    return words;
  }
  const Objects keys = mapping.images();
  require_room(call.guard(), keys.size(), 2 * sizeof(Object));
  std::vector<std::size_t> order(keys.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  // A sort compares every two items that end up as neighbours, so no confusion goes unseen.
  std::ranges::stable_sort(order, [&](std::size_t a, std::size_t b) {
    call.guard().poll();
    const Relation relation = relation_between(call.interpreter(), keys[a], keys[b]);
    if (relation == Relation::confused) {
      throw Error(
          fmt::format("cannot sort {} and {}, which are confused; give a key, as in sort(xs, str)",
                      call.describe(keys[b]), call.describe(keys[a])));
    }
    return relation == Relation::less;
  });
  Objects items;
  items.reserve(order.size());
  for (const std::size_t index : order) items.push_back(list.items()[index]);
  return items;
}

Object reversed(Call& call) {
  const Object sequence = sequence_argument(call, 0);
  if (sequence.is_list()) {
    Objects items;
    append_items(call.guard(), items, sequence);
    std::ranges::reverse(items);
    return items;
  }
  require_room(call.guard(), sequence.text().size(), 1);
  std::string text(sequence.text().size(), ' ');
  auto end = text.end();
  for (Cursor cursor(sequence); cursor.has_next(); call.guard().poll()) {
    const Object character = cursor.next();
    end = std::ranges::copy_backward(character.text(), end).out;
  }
  return text;
}

Object without_repeats(Call& call) {
  Object sequence = sequence_argument(call, 0);
  if (sequence.is(Object::Kind::range)) return sequence;
  return set_of(call.engine(), sequence).box<SetEntity>().keys();
}

Object repeated(Call& call) {
  const Object& unit = call.objects()[0];
  const Integer times = call[1].natural();
  if (unit.is_string()) {
    const Integer bytes = times * unit.text().size();
    require_room(call.guard(), bytes, 1);
    std::string text(bytes.is_zero() ? "" : unit.text());
    const auto size = static_cast<std::size_t>(bytes.word());
    for (text.reserve(size); text.size() < size; call.guard().poll()) {
      text.append(text, 0, size - text.size());
    }
    return text;
  }
  const Object list = unit.is_list() ? unit : Object(Objects{unit});
  const std::size_t size = (times * length_of(list)).as_size().value_or(PTRDIFF_MAX);
  Objects items;
  make_room(call.guard(), items, size);
  for (; items.size() < size; call.guard().poll()) append_items(call.guard(), items, list);
  return items;
}

Object all_subsets(Call& call) {
  constexpr std::size_t bytes_per_list = 96;
  const Object sequence = sequence_argument(call, 0);
  const std::size_t size = length_of(sequence).as_size(100).value_or(100);
  require_room(call.guard(), power_of_two(size), bytes_per_list + size / 2 * sizeof(Object));
  const Object list = written_out(call.guard(), sequence);
  Objects subsets(1, Object(Objects()));
  subsets.reserve(std::size_t{1} << size);
  for (const Object& item : list.items()) {
    for (std::size_t index = 0, count = subsets.size(); index < count; ++index) {
      Object larger = subsets[index];
      extend(call.guard(), larger, Objects{item});
      subsets.push_back(std::move(larger));
      call.guard().poll();
    }
  }
  return subsets;
}

constexpr auto list_builtins = std::to_array<Builtin>({
    {.name = "len",
     .signature = "len(xs)",
     .help =
         "The number of items in a list or a set, of keys in a map, or of characters in a string.",
     .example = "len(\"↑*\")",
     .result = "2",
     .arity = {1},
     .body = length_of_argument},
    {.name = "sort",
     .signature = "sort(xs)\nsort(xs, key)",
     .help = "The items in increasing order, or in that of key(item). Equal items keep their "
             "order. Two games that are confused cannot be sorted.",
     .example = "sort([1, ↓, 1/2])",
     .result = "[↓, ½, 1]",
     .arity = {1, 2},
     .body = sorted},
    {.name = "reverse",
     .signature = "reverse(xs)",
     .help = "A list or a string, backwards.",
     .example = "reverse(1..3)",
     .result = "[3, 2, 1]",
     .arity = {1},
     .body = reversed},
    {.name = "unique",
     .signature = "unique(xs)",
     .help = "The items without those that equal an earlier one. Games compare by value.",
     .example = "unique([*, {0|0}, 1, {0|}])",
     .result = "[*, 1]",
     .arity = {1},
     .body = without_repeats},
    {.name = "map",
     .signature = "map(xs, f)",
     .help = "The list of f(x) for each item x.",
     .example = "map(1..3, n -> *n)",
     .result = "[*, *2, *3]",
     .arity = {2},
     .body = [](Call& call) -> Object { return Mapping(call).images(); }},
    {.name = "filter",
     .signature = "filter(xs, f)",
     .help = "The items x for which f(x) is true.",
     .example = "filter([1, *, 1/2], is_number)",
     .result = "[1, ½]",
     .arity = {2},
     .body = filtered},
    {.name = "any",
     .signature = "any(xs)\nany(xs, f)",
     .help = "Whether some item is true, or makes f true. It stops at the first that does.",
     .example = "any([0, *], g -> g || 0)",
     .result = "true",
     .arity = {1, 2},
     .body = [](Call& call) -> Object { return Mapping(call).has_item_that_is(true); }},
    {.name = "all",
     .signature = "all(xs)\nall(xs, f)",
     .help = "Whether every item is true, or makes f true. It stops at the first that does not.",
     .example = "all([↑ < 1/2^k for k in 0..9])",
     .result = "true",
     .arity = {1, 2},
     .body = [](Call& call) -> Object { return !Mapping(call).has_item_that_is(false); }},
    {.name = "repeat",
     .signature = "repeat(x, n)",
     .help = "A string or a list, n times over. Anything else gives a list of n copies.",
     .example = "repeat(\"BR\", 3)",
     .result = "BRBRBR",
     .arity = {2},
     .body = repeated},
    {.name = "subsets",
     .signature = "subsets(xs)",
     .help = "Every list that is made by leaving out some of the items, or none.",
     .example = "subsets([0, *])",
     .result = "[[], [0], [*], [0, *]]",
     .arity = {1},
     .body = all_subsets},
});

}  // namespace

void add_list_builtins(Registry& registry) { registry.add("Lists and strings", list_builtins); }

}  // namespace upstar
