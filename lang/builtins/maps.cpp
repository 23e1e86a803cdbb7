#include <algorithm>

#include "lang/builtins/mapping.hpp"
#include "lang/runtime/keyed.hpp"
#include "lang/runtime/registry.hpp"
#include "lang/runtime/sequences.hpp"

namespace upstar {
namespace {

const MapEntity& map_argument(const Argument& argument) {
  const auto* map = argument.as<MapEntity>();
  if (map == nullptr) argument.reject("a map");
  return *map;
}

// A set or a map as it is, or else the set of the items.
Object keyed_argument(const Argument& argument, Engine& engine) {
  if (argument.as<Keyed>() != nullptr) return argument.object();
  const std::optional<Object> items = type_of(argument.object()).items(engine, argument.object());
  if (!items) argument.reject("a set, a list or a map");
  return set_of(engine, *items);
}

Object value_or_default(Call& call) {
  const MapEntity& map = map_argument(call[0]);
  const auto found = map.find(call.engine(), call.objects()[1]);
  return found ? map.value_list().items()[*found] : call.objects()[2];
}

// Adds the entries of `from` whose keys pass the test. If `result` is a map, so is `from`.
void add_entries(Engine& engine, const Object& result, const Object& from, auto is_wanted) {
  const bool is_map = result.as<MapEntity>() != nullptr;
  const std::span<const Object> keys = from.box<Keyed>().keys().items();
  for (std::size_t entry = 0; entry < keys.size(); ++entry) {
    if (!is_wanted(keys[entry])) continue;
    if (is_map) {
      result.box<MapEntity>().put(engine, keys[entry],
                                  from.box<MapEntity>().value_list().items()[entry]);
    } else {
      result.box<SetEntity>().add(engine, keys[entry]);
    }
  }
}

Object empty_like(const Argument& argument) {
  return argument.as<MapEntity>() != nullptr ? Object::make<MapEntity>()
                                             : Object::make<SetEntity>();
}

Object union_of(Call& call) {
  Object result = empty_like(call[0]);
  for (std::size_t index = 0; index < call.count(); ++index) {
    if (result.as<MapEntity>() != nullptr) map_argument(call[index]);
    add_entries(call.engine(), result, keyed_argument(call[index], call.engine()),
                [](const Object& /*key*/) { return true; });
  }
  return result;
}

// The entries of the first argument whose keys are in all of the others, or in none.
Object entries_that_are(Call& call, bool in_others) {
  const Object first = keyed_argument(call[0], call.engine());
  Objects others;
  for (std::size_t index = 1; index < call.count(); ++index) {
    others.push_back(keyed_argument(call[index], call.engine()));
  }
  Object result = empty_like(call[0]);
  add_entries(call.engine(), result, first, [&](const Object& key) {
    return std::ranges::all_of(others, [&](const Object& other) {
      return other.box<Keyed>().find(call.engine(), key).has_value() == in_others;
    });
  });
  return result;
}

// Maps each distinct f(x) to a Pile, to which add(pile, x) has been done for each such x.
template <class Pile>
Object piles_by_image(Call& call, auto add) {
  const Mapping mapping(call);
  const Object keys = Object::make<SetEntity>();
  std::vector<Pile> piles;
  for (Cursor cursor(mapping.sequence()); cursor.has_next();) {
    const Object item = cursor.next();
    const std::size_t entry = keys.box<SetEntity>().add(call.engine(), mapping.image(item));
    add(entry < piles.size() ? piles[entry] : piles.emplace_back(), item);
  }
  Object map = Object::make<MapEntity>();
  for (std::size_t entry = 0; entry < piles.size(); ++entry) {
    map.box<MapEntity>().put(call.engine(), keys.box<SetEntity>().keys().items()[entry],
                             std::move(piles[entry]));
  }
  return map;
}

constexpr auto map_builtins = std::to_array<Builtin>({
    {.name = "get",
     .signature = "get(m, k, default)",
     .help = "m[k] if the map has that key, and otherwise the default.",
     .example = R"(get(["a" => 1], "b", 0))",
     .result = "0",
     .arity = {3},
     .body = value_or_default},
    {.name = "keys",
     .signature = "keys(m)",
     .help = "The list of a map's keys, in the order in which they came.",
     .example = R"(keys(["b" => 1, "a" => 2]))",
     .result = R"(["b", "a"])",
     .arity = {1},
     .body = [](Call& call) { return map_argument(call[0]).keys(); }},
    {.name = "values",
     .signature = "values(m)",
     .help = "The list of what a map's keys lead to, in the order of the keys.",
     .example = "values([k => *k for k in 1..3])",
     .result = "[*, *2, *3]",
     .arity = {1},
     .body = [](Call& call) { return map_argument(call[0]).value_list(); }},
    {.name = "set",
     .signature = "set(xs)",
     .help = "The set of the items. Games compare by value, and the first of equals is kept.",
     .example = "set([1, *, {0|}])",
     .result = "set([1, *])",
     .arity = {0, 1},
     .body =
         [](Call& call) {
           return set_of(call.engine(), call.has(0) ? sequence_argument(call, 0) : Objects());
         },
     .is_literal = true},
    {.name = "union",
     .signature = "union(s, t, ...)",
     .help = "The set of the items of some sets or lists. Maps give a map, in which a later value "
             "replaces an earlier.",
     .example = "union(set([1, 2]), [2, 3])",
     .result = "set([1, 2, 3])",
     .arity = {2, any_number},
     .body = union_of},
    {.name = "intersection",
     .signature = "intersection(s, t, ...)",
     .help = "The set of the items of s that are in all of the others. If s is a map, it gives the "
             "entries with such keys.",
     .example = "intersection(set([1, 2]), [2, 3])",
     .result = "set([2])",
     .arity = {2, any_number},
     .body = [](Call& call) { return entries_that_are(call, /*in_others=*/true); }},
    {.name = "difference",
     .signature = "difference(s, t, ...)",
     .help =
         "The set of the items of s that are in none of the others. If s is a map, it gives the "
         "entries with such keys.",
     .example = "difference([1 => ↑, 2 => ↓], [2])",
     .result = "[1 => ↑]",
     .arity = {2, any_number},
     .body = [](Call& call) { return entries_that_are(call, /*in_others=*/false); }},
    {.name = "tally",
     .signature = "tally(xs)\ntally(xs, f)",
     .help = "The map from each item, or each f(x), to how often it comes.",
     .example = "tally([*, 0, {0|0}])",
     .result = "[* => 2, 0 => 1]",
     .arity = {1, 2},
     .body =
         [](Call& call) {
           return piles_by_image<std::int64_t>(
               call, [](std::int64_t& count, const Object& /*item*/) { ++count; });
         }},
    {.name = "group",
     .signature = "group(xs, f)",
     .help = "The map from each f(x) to the list of the items x that give it.",
     .example = "group(1..5, k -> k mod 2)",
     .result = "[1 => [1, 3, 5], 0 => [2, 4]]",
     .arity = {2},
     .body =
         [](Call& call) {
           return piles_by_image<Objects>(call, [&](Objects& items, const Object& item) {
             append_item(call.guard(), items, item);
           });
         }},
});

}  // namespace

void add_map_builtins(Registry& registry) { registry.add("Maps and sets", map_builtins); }

}  // namespace upstar
