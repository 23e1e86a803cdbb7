#include "values/forms/tiny_multiples.hpp"

namespace upstar::forms {
namespace {

// The option, if the player has exactly one.
std::optional<Value> only_option(Store& store, Value g, Player player) {
  if (store.as_leaf(g) != nullptr) return std::nullopt;
  const Values options = store.options(g, player);
  return options.size() == 1 ? std::optional(options.front()) : std::nullopt;
}

// {number | next} if Left is ahead, and its mirror image if Right is.
Value holding_at(Store& store, Player ahead, const Rational& number, Value next) {
  const Value held = store.number(number);
  return ahead == Player::left ? store.make({held}, {next}) : store.make({next}, {held});
}

}  // namespace

// Let t = {0 | s} and s = {0 | -x}. In n·t and in s + (n - 1)·t, Left's moves reverse out to 0. In
// the second Right does best to play the other s, and s + s = -x. So n·t = {0 || 0 | -x + (n -
// 2)·t} from n = 3 on. That is built from the inside out, with each level's number already added.
std::optional<Value> multiple_of_tiny(Store& store, std::size_t times, Value g) {
  if (times < 3) return std::nullopt;
  for (const Player ahead : players) {
    const std::optional<Value> held = only_option(store, g, ahead);
    const std::optional<Value> threat = only_option(store, g, opponent(ahead));
    if (!held || !threat || only_option(store, *threat, ahead) != held) continue;
    const std::optional<Value> end = only_option(store, *threat, opponent(ahead));
    if (!end || store.as_number(*held) == nullptr || store.as_number(*end) == nullptr) continue;

    const Rational& base = *store.as_number(*held);
    const Rational step = *store.as_number(*end) - base;
    const std::size_t levels = (times - 1) / 2;
    const Value tiny = store.subtract(g, *held);
    Rational number = base * Integer(times) + step * Integer(levels);
    Value sum = store.add(store.number(number), times % 2 == 0 ? store.add(tiny, tiny) : tiny);
    for (std::size_t level = 0; level < levels; ++level) {
      number -= step;
      sum = holding_at(store, ahead, number, holding_at(store, ahead, number, sum));
    }
    return sum;
  }
  return std::nullopt;
}

}  // namespace upstar::forms
