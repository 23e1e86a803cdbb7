#include <fmt/format.h>

#include <algorithm>

#include "games/explain/measures.hpp"
#include "games/explain/rules.hpp"
#include "games/infinite.hpp"
#include "values/operations.hpp"
#include "values/surreal.hpp"

namespace upstar {
namespace {

// From 0 to x, with a number for each day. The number is not 0.
void write_way_to_number(Working& working, const Rational& x, const Integer& days) {
  std::vector<Rational> way{0};
  Rational stride = 1;
  bool has_turned = false;
  while (way.size() <= Working::most_listed && way.back() != x) {
    const int side = (x - way.back()).sign();
    has_turned = has_turned || side != x.sign();
    if (has_turned) stride = stride / 2;
    way.push_back(way.back() + stride * side);
  }
  Step::Layout layout{.lead = fmt::format("0 is born on day 0. Each day brings a step toward {}: "
                                          "a whole one until it has been passed, and from then on "
                                          "half of the step before.",
                                          working.show(x))};
  for (std::size_t day = 1; day < way.size(); ++day) {
    const Rational change = way[day] - way[day - 1];
    layout.items.push_back({fmt::format("day {}: {} {} {} = {}", day, working.show(way[day - 1]),
                                        change.sign() > 0 ? "+" : "−", working.show(abs(change)),
                                        working.show(way[day]))});
  }
  if (way.back() != x) {
    layout.items.push_back(
        {fmt::format("… and {} more", working.show(days - layout.items.size()))});
  }
  working.lay_out("days", std::move(layout));
}

void write_youngest_option(Working& working, Value g) {
  Store& store = working.store();
  const OptionValues options = listed_values(store, g);
  std::vector<Value> all = options.left;
  all.insert(all.end(), options.right.begin(), options.right.end());
  std::vector<std::pair<Integer, Value>> days;
  for (const Value option : without_repeats(all))
    days.emplace_back(birthday(store, option), option);
  std::ranges::stable_sort(days, [](const auto& a, const auto& b) { return a.first > b.first; });
  const std::string form =
      working.show(g).starts_with('{')
          ? ""
          : fmt::format(" That of {} is {}.", working.show(g), show_form(working, options));
  working.list("options",
               fmt::format("A value is born the day after the latest option of its canonical "
                           "form.{} The options, latest first:",
                           form),
               days.size(), [&](std::size_t index) {
                 return fmt::format("{} is born on day {}", working.show(days[index].second),
                                    working.show(days[index].first));
               });
  const Value latest = days.front().second;
  if (days.front().first > 1) working.point_to(*value_position(latest), "birthday");
}

}  // namespace

Explanation explain_birthday(Engine& engine, const Position& g, Notation notation) {
  if (infinite::is_infinite(g)) return infinite::explain_birthday(engine, g, notation);
  Working working(engine, notation);
  Store& store = engine.store();
  const Value value = working.start_from_value(g);
  const Integer day = birthday(store, value);
  if (value.is_zero()) {
    working.step("days", "0 is {|}, which needs no earlier game.");
  } else if (const Rational* x = store.as_number(value)) {
    write_way_to_number(working, *x, day);
  } else if (store.as_nimber(value) != nullptr) {
    working.step("days", "The options of *n are the smaller nimbers, so *n is born on day n.");
  } else {
    write_youngest_option(working, value);
  }
  return working.conclude(day.to_string(), fmt::format("So {} is born on day {}.",
                                                       working.show(value), working.show(day)));
}

Explanation explain_sign_expansion(Engine& engine, const Position& g, Notation notation) {
  if (infinite::is_infinite(g)) return infinite::explain_sign_expansion(engine, g, notation);
  constexpr std::size_t most_signs = 100;
  Working working(engine, notation);
  const Value value = working.start_from_value(g);
  if (value.is_zero()) return working.conclude("", "The way starts at 0, so 0 has no signs.");
  const Rational& x = *engine.store().as_number(value);
  write_way_to_number(working, x, birthday(engine.store(), value));
  const std::string signs = sign_expansion(engine.guard(), x);
  return working.conclude(signs, fmt::format("So the signs of the steps are \"{}\".",
                                             shortened(signs, most_signs, notation)));
}

}  // namespace upstar
