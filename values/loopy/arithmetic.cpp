#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "values/loopy/explore.hpp"
#include "values/loopy/notation.hpp"
#include "values/loopy/table.hpp"
#include "values/operations.hpp"
#include "values/support/errors.hpp"
#include "values/support/limits.hpp"
#include "values/theory/remembered.hpp"

namespace upstar::loopy {
namespace {

struct Addends {
  Addends() = default;
  Addends(Form g, Form h) : first(std::min(g, h)), second(std::max(g, h)) {}

  Form first;  // short if either is
  Form second;

  bool operator==(const Addends&) const = default;
  std::uint64_t hash() const { return mix(first.bits(), second.bits()); }
};

struct LoopySums;
struct LoopyNegatives;

void require_few_moves(Store& store, Form g, std::string_view role) {
  const Leaf* leaf = g.is_short() ? store.as_leaf(g.value()) : nullptr;
  if (leaf == nullptr) return;
  if (leaf->nimber > limits::nimber_in_sum) {
    throw LimitReached(
        fmt::format("{} has a nimber above the limit of *{}", role, limits::nimber_in_sum));
  }
  if (abs(leaf->ups) > limits::repetitions) {
    throw LimitReached(
        fmt::format("{} has more ups than the limit of {}", role, limits::repetitions));
  }
}

void require_short_countdown(Store& store, Form g, std::string_view role) {
  const Rational* x = g.is_short() ? store.as_number(g.value()) : nullptr;
  if (x != nullptr && abs(*x) > limits::repetitions) {
    throw LimitReached(
        fmt::format("{} is longer than the limit of {} moves", role, limits::repetitions));
  }
}

// on, off, over and under swallow ups and nimbers, however many. If this sum has some to swallow,
// gives the number that is left.
std::optional<Value> number_left_over(Store& store, Addends sum) {
  const Leaf* leaf = sum.first.is_short() ? store.as_leaf(sum.first.value()) : nullptr;
  if (leaf == nullptr || leaf->is_number() || !table_of(store).is_stopper(sum.second) ||
      stop(store, sum.second, Player::left) != sum.second) {
    return std::nullopt;
  }
  return store.number(leaf->number);
}

// The value of the two graphs side by side.
Game sum_of(Store& store, Form g, Form h) {
  const Table& table = table_of(store);
  auto& sums = store.memo<AnswerTable<LoopySums, Addends, Game>>();
  const auto known = [&](Addends sum) -> std::optional<Game> {
    if (sum.second.is_short()) return store.add(sum.first.value(), sum.second.value());
    if (sum.first == Form() && table.is_stopper(sum.second)) return Game(sum.second, sum.second);
    if (const std::optional<Value> x = number_left_over(store, sum))
      return sum_of(store, *x, sum.second);
    return sums.find(sum);
  };
  if (const std::optional<Game> sum = known({g, h})) return *sum;

  const auto moves = [&](Addends sum, Player player, const auto& visit) {
    constexpr std::string_view role = "a game that is added to a loopy one";
    table.each_option(sum.second, player, [&](Form option) { visit({sum.first, option}); });
    // Number translation: a canonical stopper with a loop is no number.
    const bool is_number = sum.first.is_short() && store.as_number(sum.first.value()) != nullptr;
    if (is_number && table.is_stopper(sum.second)) return;
    require_few_moves(store, sum.first, role);
    require_short_countdown(store, sum.first, role);
    table.each_option(sum.first, player, [&](Form option) { visit({option, sum.second}); });
  };
  const Explored found = explore(store, Addends(g, h), known, moves);
  for (std::size_t at = 0; at < found.states.size(); ++at) {
    if (!found.states[at].second.is_short()) sums.insert(found.states[at], found.values[at]);
  }
  return found.values.front();
}

std::optional<std::vector<Value>> short_values(Games games) {
  std::vector<Value> values;
  for (const Game g : games) {
    if (!g.short_value()) return std::nullopt;
    values.push_back(*g.short_value());
  }
  return values;
}

// A state is a follower of the branch, or else the place of an option of the base.
Game graft(Store& store, Games lefts, Games rights, Form branch) {
  const Table& table = table_of(store);
  const auto short_lefts = short_values(lefts);
  const auto short_rights = short_values(rights);
  constexpr std::uint64_t first_of_base = std::uint64_t{1} << 32U;
  const auto form_at = [](std::uint64_t state) -> Form {
    return Value(static_cast<std::uint32_t>(state));
  };
  const auto known = [&](std::uint64_t state) -> std::optional<Game> {
    if (state >= first_of_base) {
      const auto at = static_cast<std::size_t>(state - first_of_base);
      return at < lefts.size() ? lefts[at] : rights[at - lefts.size()];
    }
    if (!short_lefts || !short_rights || !form_at(state).is_short()) return std::nullopt;
    return upstar::ordinal_sum(store, *short_lefts, *short_rights, form_at(state).value());
  };
  const auto moves = [&](std::uint64_t state, Player player, const auto& visit) {
    constexpr std::string_view role = "the branch of this ordinal sum";
    require_few_moves(store, form_at(state), role);
    require_short_countdown(store, form_at(state), role);
    table.each_option(form_at(state), player, [&](Form option) { visit(option.bits()); });
    const std::size_t start = player == Player::left ? 0 : lefts.size();
    const std::size_t count = (player == Player::left ? lefts : rights).size();
    for (std::size_t at = start; at < start + count; ++at) visit(first_of_base + at);
  };
  return explore(store, std::uint64_t{branch.bits()}, known, moves).values.front();
}

}  // namespace

Form negate(Store& store, Form g) {
  if (g.is_short()) return store.negate(g.value());
  auto& negatives = store.memo<AnswerTable<LoopyNegatives, Form, Form>>();
  if (const std::optional<Form> known = negatives.find(g)) return *known;

  Table& table = table_of(store);
  std::vector<Form> forms{g};
  std::unordered_map<Form, std::size_t, Hash> places{{g, 0}};
  System mirror;
  while (mirror.size() < forms.size()) {
    store.guard().poll();
    const Equation& options = table.row(forms[mirror.size()]).options;
    mirror.push_back(changed({options.right, options.left}, [&](Term term) -> Term {
      const Form option = term.form();
      if (option.is_short()) return Form(store.negate(option.value()));
      if (const std::optional<Form> known = negatives.find(option)) return *known;
      const auto [place, is_new] = places.try_emplace(option, forms.size());
      if (is_new) forms.push_back(option);
      return Term::of_unknown(place->second);
    }));
  }
  const std::vector<Form> images = table.intern(mirror);
  for (std::size_t at = 0; at < forms.size(); ++at) negatives.insert(forms[at], images[at]);
  return images.front();
}

Game negate(Store& store, Game g) { return {negate(store, g.offside), negate(store, g.onside)}; }

Game add(Store& store, Game g, Game h) {
  return {sum_of(store, g.onside, h.onside).onside, sum_of(store, g.offside, h.offside).offside};
}

Game multiply(Store& store, const Integer& times, Game g) {
  if (const std::optional<Value> value = g.short_value()) return store.multiply(times, *value);
  if (times.sign() < 0) g = negate(store, g);
  Game total;
  const std::size_t bits = times.bit_length();
  for (std::size_t bit = 0; bit < bits; ++bit) {
    store.guard().poll();
    if (times.bit(bit)) total = add(store, total, g);
    if (bit + 1 < bits) g = add(store, g, g);
  }
  return total;
}

Game ordinal_sum(Store& store, Games lefts, Games rights, Game branch) {
  const Game on = graft(store, lefts, rights, branch.onside);
  if (branch.onside == branch.offside) return on;
  return {on.onside, graft(store, lefts, rights, branch.offside).offside};
}

Game tiny(Store& store, Game g) {
  const std::array zero = {Game()};
  return make(store, zero, std::array{make(store, zero, std::array{negate(store, g)})});
}

Form degree(Store& store, Form g) { return sum_of(store, g, negate(store, g)).onside; }

Form variety(Store& store, Form g) {
  const Form d = degree(store, g);
  const auto refuse = [&](std::string_view reason) {
    constexpr std::size_t shown = 40;
    return Error(
        fmt::format("{} has no variety: {}", brief_text(store, g, Notation::ascii, shown), reason));
  };
  if (sum_of(store, d, d) != Game(d, d)) throw refuse("its degree d does not have d + d = d");
  const Form minus_g = negate(store, g);
  const Form upper = sum_of(store, g, sum_of(store, minus_g, negate(store, d)).offside).onside;
  const Form lower = sum_of(store, g, sum_of(store, minus_g, d).onside).offside;
  if (upper != lower) throw refuse("it is not stable, as its upsum and its downsum give two");
  return upper;
}

}  // namespace upstar::loopy
