#include <fmt/format.h>

#include "values/loopy/maker.hpp"
#include "values/loopy/notation.hpp"
#include "values/loopy/order.hpp"
#include "values/loopy/values.hpp"
#include "values/support/errors.hpp"

namespace upstar::loopy {

bool is_stopper(Store& store, Form g) { return table_of(store).is_stopper(g); }

bool is_stopper(Store& store, Game g) {
  return g.onside == g.offside && is_stopper(store, g.onside);
}

Outcome outcome(Store& store, Game g) {
  if (const std::optional<Value> value = g.short_value()) return widened(store.outcome(*value));
  const auto result = [&](Player mover) {
    const Player other = opponent(mover);
    if (!survives(store, other, g.side(other), {})) return Result::win;
    return survives(store, mover, g.side(mover), {}, true) ? Result::draw : Result::loss;
  };
  return {{result(Player::left), result(Player::right)}};
}

bool leq(Store& store, Game g, Game h) {
  return survives(store, Player::left, h.onside, g.onside) &&
         survives(store, Player::right, g.offside, h.offside);
}

Relation compare(Store& store, Game g, Game h) {
  return relation_of(upstar::outcome_of(!leq(store, g, h), !leq(store, h, g)));
}

Game with_sides(Store& store, Game s, Game t) {
  if (survives(store, Player::left, s.onside, t.offside, false, Order::DrawsInSecond::his)) {
    return {s.onside, t.offside};
  }
  constexpr std::size_t shown = 40;
  throw Error(fmt::format("an onside must be at least its offside, and {} >= {} is false",
                          brief_text(store, s.onside, Notation::ascii, shown),
                          brief_text(store, t.offside, Notation::ascii, shown)));
}

Form stop(Store& store, Form g, Player player) {
  const Stop found = table_of(store).stop(g, player);
  auto& maker = store.memo<Maker>();
  if (found.number == nullptr) {
    return maker.best_for(found.kind == Stop::Kind::on ? Player::left : Player::right);
  }
  const Value x = store.number(*found.number);
  if (found.kind == Stop::Kind::number) return x;
  return add(store, x, named(store, found.kind == Stop::Kind::over ? Name::over : Name::under))
      .onside;
}

std::optional<Value> nearest_number(Store& store, Game g) {
  // Play stops in a stopper, so the number is a stop of one that follows.
  const Table& table = table_of(store);
  std::vector<Value> candidates;
  for (const Form follower :
       is_stopper(store, g.onside) ? std::vector{g.onside} : followers(store, g.onside)) {
    for (const Player player : players) {
      const Stop found = table.is_stopper(follower) ? table.stop(follower, player) : Stop();
      if (found.number != nullptr) candidates.push_back(store.number(*found.number));
    }
  }
  sort_unique(candidates);
  for (const Value x : candidates) {
    if (leq(store, add(store, x, named(store, Name::under)), g) &&
        leq(store, g, add(store, x, named(store, Name::over)))) {
      return x;
    }
  }
  return std::nullopt;
}

}  // namespace upstar::loopy
