#include "games/compounds/laws.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "games/compose.hpp"
#include "games/shortcuts.hpp"
#include "values/numbers/nim_product.hpp"

namespace upstar::compounds {
namespace {

// Only a number in its simplest form obeys the laws: {-1|1} is worth 0, but it has moves.
const Rational* as_simplest_number(Engine& engine, const Position& g) {
  return is_bare_value(g) ? engine.store().as_number(g.value(engine)) : nullptr;
}

std::optional<std::vector<Rational>> numbers_in(Engine& engine, const Compound& compound) {
  std::vector<Rational> numbers;
  for (const PositionPtr& g : compound.components) {
    const Rational* x = as_simplest_number(engine, *g);
    if (x == nullptr) return std::nullopt;
    numbers.push_back(*x);
  }
  return numbers;
}

std::optional<Reduction> reduction_of_numbers(Store& store, Kind kind,
                                              const std::vector<Rational>& numbers) {
  const auto to = [&](Law law, const Rational& x) {
    return Reduction{law, value_position(store.number(x))};
  };
  if (kind == Kind::product) return to(Law::numbers, numbers[0] * numbers[1]);
  if (kind == Kind::selective) {
    Rational total;
    for (const Rational& x : numbers) total += x;
    return to(Law::number_sum, total);
  }
  if (!std::ranges::all_of(numbers, &Rational::is_integer)) return std::nullopt;
  const Rational& least = *std::ranges::min_element(numbers);
  const Rational& most = *std::ranges::max_element(numbers);
  return to(Law::least_count, std::clamp(Rational(), least, most));
}

// The distributive law holds for all games, since its proof needs only that x − x = 0.
std::optional<Reduction> distributed(Engine& engine, const PositionPtr& g, const PositionPtr& h) {
  const auto times_h = [&](const PositionPtr& term) {
    return compound_position(Kind::product, {term, h});
  };
  if (g->shape() == Shape::multiple) {
    return Reduction{Law::distribution, multiple_position(copies_in(*g), times_h(inner_of(*g)))};
  }
  if (g->shape() != Shape::sum) return std::nullopt;
  Positions terms = terms_of(engine, *g);
  std::ranges::transform(terms, terms.begin(), times_h);
  return Reduction{Law::distribution, sum_position(std::move(terms))};
}

std::optional<Reduction> reduction_of_product(Engine& engine,
                                              std::span<const PositionPtr> factors) {
  Store& store = engine.store();
  for (std::size_t index = 0; index < 2; ++index) {
    const Rational* x = as_simplest_number(engine, *factors[index]);
    if (x != nullptr && x->is_integer()) {
      return Reduction{Law::copies, multiple_position(x->numerator(), factors[1 - index])};
    }
  }
  if (are_plainly_impartial(engine, factors)) {
    const Integer& m = *store.as_nimber(factors[0]->value(engine));
    const Integer& n = *store.as_nimber(factors[1]->value(engine));
    return Reduction{Law::nimbers, value_position(store.nimber(nim_product(engine.guard(), m, n)))};
  }
  const std::optional<Reduction> by_first = distributed(engine, factors[0], factors[1]);
  return by_first ? by_first : distributed(engine, factors[1], factors[0]);
}

}  // namespace

std::optional<Integer> nim_heap_of(Engine& engine, const Compound& compound) {
  if (compound.kind == Kind::product) return std::nullopt;
  std::optional<Integer> whole;
  for (const PositionPtr& g : compound.components) {
    const std::optional<Integer> heap = as_nim_heap(engine, *g);
    if (!heap) return std::nullopt;
    whole = compound.kind == Kind::selective ? whole.value_or(0) + *heap
                                             : std::min(whole.value_or(*heap), *heap);
  }
  return whole;
}

std::optional<Reduction> reduction_of(Engine& engine, const Compound& compound) {
  if (const std::optional<Integer> heap = nim_heap_of(engine, compound)) {
    return Reduction{compound.kind == Kind::selective ? Law::total_heap : Law::least_heap,
                     value_position(engine.store().nimber(*heap))};
  }
  if (const auto numbers = numbers_in(engine, compound)) {
    return reduction_of_numbers(engine.store(), compound.kind, *numbers);
  }
  if (compound.kind != Kind::product) return std::nullopt;
  return reduction_of_product(engine, compound.components);
}

}  // namespace upstar::compounds
