#include "tests/support/random.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

namespace upstar::test {
namespace {

template <class MakeOption>
Value random_value_form(Random& random, Store& store, int fewest_options, MakeOption make_option) {
  PerPlayer<std::vector<Value>> options;
  for (const Player player : players) {
    const int count = random.one_in(12) ? fewest_options : random.between(1, 3);
    for (int made = 0; made < count; ++made) options[player].push_back(make_option());
  }
  return store.make(options.left, options.right);
}

Leaf random_infinitesimal(Random& random) {
  const int ups = random.one_in(2) ? 0 : random.between(-3, 3);
  return {.ups = ups, .nimber = random.one_in(2) ? 0 : random.between(0, 3)};
}

}  // namespace

int trials(int usual) {
  const char* scale = std::getenv("UPSTAR_TRIALS");
  if (scale == nullptr) return usual;
  return std::max(1, static_cast<int>(usual * std::strtod(scale, nullptr)));
}

CacheSize cache_size() {
  return std::getenv("UPSTAR_ONE_SLOT") != nullptr ? CacheSize::one_slot : CacheSize::growing;
}

std::uint64_t Random::bits() { return mix(state_ += 0xD1B54A32D192ED03ULL, 0x2545F4914F6CDD1DULL); }

int Random::between(int low, int high) {
  return low + static_cast<int>(bits() % static_cast<std::uint64_t>(high - low + 1));
}

Value Random::value(Store& store, int depth) {
  if (depth > 0) {
    return random_value_form(*this, store, 0, [&] { return value(store, between(0, depth - 1)); });
  }
  Leaf leaf = one_in(2) ? Leaf{} : random_infinitesimal(*this);
  const int numerator = between(-6, 6);
  if (!one_in(4)) leaf.number = Rational::dyadic(numerator, between(0, 2));
  return store.leaf(leaf);
}

Value Random::all_small_value(Store& store, int depth) {
  if (depth == 0) return store.leaf(random_infinitesimal(*this));
  return random_value_form(*this, store, 1,
                           [&] { return all_small_value(store, between(0, depth - 1)); });
}

}  // namespace upstar::test
