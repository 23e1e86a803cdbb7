#include "values/theory/uptimal.hpp"

#include <algorithm>
#include <cstdint>

#include "values/support/errors.hpp"
#include "values/theory/atomic_weight.hpp"
#include "values/theory/incentives.hpp"
#include "values/theory/infinitesimals.hpp"

namespace upstar {
namespace {

// ↑[n] is n values deep, and each takes at least this much room in the store.
constexpr std::size_t bytes_per_power = 64;

// The n for which g is ↑[n], if there is one and it is not 0.
std::optional<std::size_t> up_sum_length(Store& store, Value g) {
  const Value star = store.star();
  std::size_t length = 1;
  for (; store.as_leaf(g) == nullptr; ++length) {
    store.guard().poll();
    const Values lefts = store.options(g, Player::left);
    const Values rights = store.options(g, Player::right);
    if (lefts.size() != 1 || rights.size() != 1 || rights.front() != star) return std::nullopt;
    g = lefts.front();
  }
  return g == store.up() ? std::optional(length) : std::nullopt;
}

// g = rest + sign·↑[length] + *.
struct Peeling {
  Value rest;
  int sign;
  std::size_t length;
};

// Whether moving to that option gains one up by atomic weight, as an incentive of ↑[n]* does.
// Unlike the incentive itself, this is cheap however many ups there are.
bool gains_one_up(Store& store, Value g, Player player, Value option) {
  const Integer* before = store.as_integer(calculated_weight(store, g));
  const Integer* after = store.as_integer(calculated_weight(store, option));
  return before != nullptr && after != nullptr &&
         *after - *before == (player == Player::left ? 1 : -1);
}

// If an uptimal has n digits and the last is positive, then Right has just one option, and its
// incentive is ↑[n]*, by McKay's theorem on their canonical forms. Likewise for Left.
std::optional<Peeling> peel(Store& store, Value g) {
  for (const Player player : {Player::right, Player::left}) {
    const Values options = store.options(g, player);
    if (options.size() != 1) continue;
    const Value rest = options.front();
    if (!gains_one_up(store, g, player, rest)) continue;
    const Value gain = incentive(store, g, player, rest);
    if (const auto length = up_sum_length(store, store.add(gain, store.star()))) {
      return Peeling{.rest = rest, .sign = player == Player::right ? 1 : -1, .length = *length};
    }
  }
  return std::nullopt;
}

void add_to_first_digits(std::vector<Integer>& digits, std::size_t count, const Integer& amount) {
  digits.resize(std::max(digits.size(), count));
  for (std::size_t place = 0; place < count; ++place) digits[place] += amount;
}

std::string digit_text(const Integer& digit) {
  constexpr std::string_view symbols = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  const Integer size = abs(digit);
  const auto small = size.as_size(symbols.size() - 1);
  const std::string text = small ? std::string(1, symbols[*small]) : "(" + size.to_string() + ")";
  return digit.sign() < 0 ? text + "-" : text;
}

}  // namespace

Value up_power(Store& store, const Integer& n) {
  if (n < 1) throw Error("a power of up needs an exponent of at least 1");
  return store.make({Value{}}, {store.subtract(store.star(), up_sum(store, n - 1))});
}

Value up_sum(Store& store, const Integer& n) {
  if (n < 0) throw Error("a sum of powers of up needs a length of at least 0");
  const std::size_t length = n.as_size().value_or(SIZE_MAX);
  store.guard().require_memory(length, bytes_per_power);
  const Value star = store.star();
  Value sum;
  for (std::size_t power = 0; power < length; ++power) {
    store.guard().poll();
    sum = store.make({sum}, {star});
  }
  return sum;
}

std::optional<Uptimal> uptimal_expansion(Store& store, Value g) {
  if (!is_numberish(store, g)) return std::nullopt;
  Uptimal uptimal{.number = store.stop(g, Player::left)};
  g = store.subtract(g, store.number(uptimal.number));
  if (!is_all_small(store, g)) return std::nullopt;

  while (store.as_leaf(g) == nullptr) {
    store.guard().poll();
    const auto peeling = peel(store, g);
    if (!peeling) return std::nullopt;
    add_to_first_digits(uptimal.digits, peeling->length, peeling->sign);
    uptimal.nimber ^= 1;
    g = peeling->rest;
  }
  const Leaf& leaf = *store.as_leaf(g);
  uptimal.nimber ^= leaf.nimber;
  add_to_first_digits(uptimal.digits, 1, leaf.ups);
  while (!uptimal.digits.empty() && uptimal.digits.back().is_zero()) uptimal.digits.pop_back();
  return uptimal;
}

std::string to_text(const Uptimal& uptimal, Notation notation) {
  std::string text;
  if (!uptimal.number.is_zero() || uptimal.nimber.is_zero()) {
    text = to_text(uptimal.number, notation);
  }
  if (uptimal.nimber > 0) text += '*';
  if (uptimal.nimber > 1) text += uptimal.nimber.to_string();
  text += uptimal.digits.empty() ? ".0" : ".";
  for (const Integer& digit : uptimal.digits) text += digit_text(digit);
  return text;
}

}  // namespace upstar
