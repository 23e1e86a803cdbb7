#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "games/analysis.hpp"
#include "lang/builtins/mapping.hpp"
#include "lang/runtime/comparison.hpp"
#include "lang/runtime/convert.hpp"
#include "lang/runtime/keyed.hpp"
#include "lang/runtime/registry.hpp"
#include "lang/runtime/sequences.hpp"

// Searching a list, and making lists of lists.
namespace upstar {
namespace {

Objects room_for_lists(const Guard& guard, const Integer& count, std::size_t items_in_each) {
  constexpr std::size_t bytes_per_list = 96;
  require_room(guard, count * (Integer(items_in_each) * sizeof(Object) + bytes_per_list), 1);
  Objects lists;
  lists.reserve(static_cast<std::size_t>(count.word()));
  return lists;
}

Object count_of_items(Call& call) {
  const Mapping mapping(call);
  std::uint64_t count = 0;
  for (Cursor cursor(mapping.sequence()); cursor.has_next();) {
    if (mapping.accepts(cursor.next())) ++count;
  }
  return count;
}

std::optional<Integer> first_index(const Call& call, const Object& sequence) {
  const Object& wanted = call.objects()[1];
  if (sequence.is_string()) {
    const std::size_t offset = find_text(sequence.text(), call[1].string());
    if (offset == std::string_view::npos) return std::nullopt;
    return character_count(sequence.text().substr(0, offset)) + 1;
  }
  if (sequence.is(Object::Kind::range)) {
    const IntegerRange& range = sequence.box<RangeBox>().content;
    const std::optional<Integer> n = integer_of(call.engine(), wanted);
    if (!n || *n < range.first || *n > range.last) return std::nullopt;
    return *n - range.first + 1;
  }
  for (std::size_t index = 0; index < sequence.items().size(); ++index) {
    call.guard().poll();
    if (are_equal(call.engine(), wanted, sequence.items()[index])) return index + 1;
  }
  return std::nullopt;
}

Object index_of_item(Call& call) {
  if (const auto index = first_index(call, sequence_argument(call, 0))) return *index;
  // A position is named as it was written, since a list of moves may well hold its value.
  const Object& item = call.objects()[1];
  const std::string missing =
      item.is(Object::Kind::position)
          ? brief_form(call.engine(), *call[1].position(), call.notation(), sample_characters)
          : brief_text(call.engine(), item, call.notation(), sample_characters);
  throw Error(fmt::format("{} is not in {}; `x in xs` tests for that", missing,
                          call.describe(call.objects()[0])));
}

Object flattened(Call& call) {
  Objects items;
  for (const Argument item : call[0].list()) {
    if (const auto* set = item.as<SetEntity>()) {
      append_items(call.guard(), items, set->keys());
    } else if (item.is_list()) {
      append_items(call.guard(), items, item.object());
    } else {
      append_item(call.guard(), items, item.object());
    }
  }
  return items;
}

Object zipped(Call& call) {
  std::vector<Cursor> cursors;
  std::uint64_t shortest = UINT64_MAX;
  for (std::size_t index = 0; index < call.count(); ++index) {
    Object sequence = sequence_argument(call, index);
    shortest = std::min(shortest, capped_length(sequence));
    cursors.emplace_back(std::move(sequence));
  }
  Objects rows = room_for_lists(call.guard(), shortest, cursors.size());
  for (; rows.size() < shortest; call.guard().poll()) {
    Objects row;
    row.reserve(cursors.size());
    for (Cursor& cursor : cursors) row.push_back(cursor.next());
    rows.emplace_back(std::move(row));
  }
  return rows;
}

// Exact, unless it is more than any memory holds.
Integer count_of_choices(std::size_t n, std::size_t k) {
  Integer count = 1;
  for (std::size_t taken = 0; taken < std::min(k, n - k) && count.is_word(); ++taken) {
    count = floor_div(count * (n - taken), taken + 1);
  }
  return count;
}

Object all_combinations(Call& call) {
  const Object list = written_out(call.guard(), sequence_argument(call, 0));
  const std::span<const Object> items = list.items();
  const std::optional<std::size_t> size = call[1].natural().as_size(items.size());
  if (!size) return Objects();
  Objects all = room_for_lists(call.guard(), count_of_choices(items.size(), *size), *size);
  std::vector<std::size_t> chosen(*size);
  std::iota(chosen.begin(), chosen.end(), std::size_t{0});
  for (;; call.guard().poll()) {
    Objects combination;
    combination.reserve(*size);
    for (const std::size_t index : chosen) combination.push_back(items[index]);
    all.emplace_back(std::move(combination));
    // The last that can move up does, and those after it follow close behind.
    auto next = chosen.end();
    for (std::size_t top = items.size() - 1; next != chosen.begin() && *(next - 1) == top; --top)
      --next;
    if (next == chosen.begin()) return all;
    std::iota(next - 1, chosen.end(), *(next - 1) + 1);
  }
}

Object product_of_lists(Call& call) {
  Objects factors;
  Integer count = 1;
  for (std::size_t index = 0; index < call.count(); ++index) {
    count *= length_of(factors.emplace_back(sequence_argument(call, index)));
  }
  Objects rows = room_for_lists(call.guard(), count, factors.size());
  for (; rows.size() < count; call.guard().poll()) {
    Objects row(factors.size());
    std::uint64_t rest = rows.size();
    for (std::size_t index = factors.size(); index-- > 0;) {
      const std::uint64_t length = capped_length(factors[index]);
      row[index] = item_at(factors[index], rest % length + 1);
      rest /= length;
    }
    rows.emplace_back(std::move(row));
  }
  return rows;
}

constexpr auto combining_builtins = std::to_array<Builtin>({
    {.name = "count",
     .signature = "count(xs)\ncount(xs, f)",
     .help = "How many items are true, or make f true.",
     .example = "count(born_by(2), is_number)",
     .result = "7",
     .arity = {1, 2},
     .body = count_of_items},
    {.name = "index_of",
     .signature = "index_of(xs, x)",
     .help =
         "Where x first stands in a list or a string, from 1. It is an error if x is not there.",
     .example = "index_of([5, 6, 7], 7)",
     .result = "3",
     .arity = {2},
     .body = index_of_item},
    {.name = "flatten",
     .signature = "flatten(xs)",
     .help = "The list with each list or set in it replaced by its items, one level deep.",
     .example = "flatten([[1], [2, [3]], 4])",
     .result = "[1, 2, [3], 4]",
     .arity = {1},
     .body = flattened},
    {.name = "zip",
     .signature = "zip(xs, ys, ...)",
     .help = "The list of the first items, that of the second, and so on until the shortest ends.",
     .example = "zip(1..3, \"ab\")",
     .result = R"([[1, "a"], [2, "b"]])",
     .arity = {2, any_number},
     .body = zipped},
    {.name = "combinations",
     .signature = "combinations(xs, k)",
     .help = "Every list of k of the items, which keep their order.",
     .example = "combinations(1..3, 2)",
     .result = "[[1, 2], [1, 3], [2, 3]]",
     .arity = {2},
     .body = all_combinations},
    {.name = "product",
     .signature = "product(xs, ys, ...)",
     .help = "Every list of one item from each. The last changes fastest.",
     .example = "product([1, 2], [0, *])",
     .result = "[[1, 0], [1, *], [2, 0], [2, *]]",
     .arity = {2, any_number},
     .body = product_of_lists},
});

}  // namespace

void add_combining_builtins(Registry& registry) {
  registry.add("Lists and strings", combining_builtins);
}

}  // namespace upstar
