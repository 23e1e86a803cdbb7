#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <unordered_map>
#include <utility>

#include "games/borrowed.hpp"
#include "games/compose.hpp"
#include "games/impartial.hpp"
#include "games/positions/composite.hpp"
#include "games/presentation.hpp"

namespace upstar {
namespace positions {
namespace {

struct ImpartialValues {
  explicit ImpartialValues(Engine& /*engine*/) {}
  std::size_t size() const { return by_identity.size(); }
  std::unordered_map<Identity, std::pair<PositionPtr, Value>, Hash> by_identity;
};

PositionPtr twin_of(Engine& engine, const Position& g) {
  const auto* own = dynamic_cast<const HasImpartialTwin*>(&g);
  return own != nullptr ? own->impartial_twin(engine) : nullptr;
}

Value impartial_value(Engine& engine, const Position& g);

Value impartial_sum(Engine& engine, std::span<const PositionPtr> parts) {
  Value total;
  for (const PositionPtr& part : parts) {
    total = engine.store().add(total, impartial_value(engine, *part));
  }
  return total;
}

Value impartial_value_by_moves(Engine& engine, const Position& g) {
  if (const Positions parts = g.parts(engine); !parts.empty()) return impartial_sum(engine, parts);
  std::vector<Value> values;
  for (const Player player : players) {
    for (const PositionPtr& option : g.options(engine, player)) {
      values.push_back(impartial_value(engine, *option));
    }
  }
  return engine.store().make(values, values);
}

// It depends on g's game tree alone, and not on which player has which move.
Value impartial_value(Engine& engine, const Position& g) {
  engine.guard().poll();
  Store& store = engine.store();
  if (g.shape() == Shape::negative) return impartial_value(engine, *inner_of(g));
  if (g.shape() == Shape::multiple) {
    return copies_in(g).is_odd() ? impartial_value(engine, *inner_of(g)) : Value{};
  }
  if (g.shape() == Shape::value) {
    const Rational* x = store.as_number(plain_value_of(g));
    if (x != nullptr && x->is_integer()) return x->numerator().is_odd() ? store.star() : Value{};
  }
  if (const PositionPtr twin = twin_of(engine, g)) return twin->value(engine);
  const Borrowed<ImpartialValues> table(engine);
  const Identity key = g.identity(engine);
  if (const auto known = table->by_identity.find(key); known != table->by_identity.end()) {
    return known->second.second;
  }
  Value found;
  if (g.shape() == Shape::sum) {
    found = impartial_sum(engine, members_of(g));
  } else {
    found = g.is_impartial(engine) ? g.value(engine) : impartial_value_by_moves(engine, g);
  }
  table->by_identity[key] = {g.shared_from_this(), found};
  return found;
}

class ImpartialPosition final : public Composite, Presentation {
 public:
  explicit ImpartialPosition(PositionPtr g) : Composite(Shape::other, {std::move(g)}) {}

  // A move that both players have is listed once, with no role.
  Moves moves(Engine& engine, Player /*player*/) const override {
    engine.guard().poll();
    const auto key_of = [&](const Move& move) {
      return std::pair(move.action, move.result->identity(engine));
    };
    PerPlayer<Moves> sides;
    PerPlayer<std::set<std::pair<std::string, Identity>>> keys;
    for (const Player side : players) sides[side] = inner()->moves(engine, side);
    require_listable(std::max(sides.left.size(), sides.right.size()));
    for (const Player side : players) {
      for (const Move& move : sides[side]) keys[side].insert(key_of(move));
    }
    Moves all;
    for (const Player side : players) {
      for (const Move& move : sides[side]) {
        const bool is_shared = keys[opponent(side)].contains(key_of(move));
        if (is_shared && side == Player::right) continue;
        const std::string role = is_shared ? "" : fmt::format("playing as {}, ", name_of(side));
        all.push_back({role + move.action, impartial_position(move.result)});
      }
    }
    return all;
  }

  Positions options(Engine& engine, Player /*player*/) const override {
    engine.guard().poll();
    Positions all = inner()->options(engine, Player::left);
    std::ranges::move(inner()->options(engine, Player::right), std::back_inserter(all));
    return opened(std::move(all));
  }

  Positions parts(Engine& engine) const override { return opened(inner()->parts(engine)); }

  Binding binding() const override { return Binding::primary; }
  void write(FormText& text, Binding /*needed*/) const override {
    text.put("impartial(");
    text.put(*inner());
    text.put(")");
  }

  const Presentation* presentation() const override { return this; }

 private:
  const PositionPtr& inner() const { return members().front(); }

  static Positions opened(Positions games) {
    for (PositionPtr& g : games) g = impartial_position(std::move(g));
    return games;
  }

  std::string detail() const override { return "impartial"; }
  std::optional<bool> impartiality(Engine& /*engine*/) const override { return true; }

  std::optional<Value> find_value(Engine& engine) const override {
    return impartial_value(engine, *inner());
  }

  std::optional<bool> find_win(Engine& engine, Player player, Value rest) const override {
    const PositionPtr twin = known_value() ? nullptr : twin_of(engine, *inner());
    if (twin == nullptr) return std::nullopt;
    return wins_moving_first(engine, *twin, player, rest);
  }

  std::optional<std::size_t> search_bits(Engine& engine) const override {
    const PositionPtr twin = twin_of(engine, *inner());
    return twin != nullptr ? pending_search(engine, *twin) : std::nullopt;
  }

  std::vector<Figure> figures(Engine& engine, Notation notation) const override {
    std::vector<Figure> all = figures_of(engine, *inner(), notation);
    all.emplace(all.begin(), TextFigure{"impartial("});
    all.emplace_back(TextFigure{")"});
    return all;
  }
};

}  // namespace
}  // namespace positions

PositionPtr impartial_position(PositionPtr g) {
  if (dynamic_cast<const positions::ImpartialPosition*>(g.get()) != nullptr) return g;
  return std::make_shared<positions::ImpartialPosition>(std::move(g));
}

}  // namespace upstar
