#include <fmt/format.h>

#include "games/compose.hpp"
#include "games/positions/composite.hpp"
#include "values/operations.hpp"

namespace upstar {
namespace positions {
namespace {

class ValuePosition final : public Composite {
 public:
  explicit ValuePosition(Value g) : Composite(Shape::value, {}), g_(g) {}

  Value plain_value() const { return g_; }

  Moves moves(Engine& engine, Player player) const override {
    const Values options = listed_options(engine.store(), g_, player);
    const Leaf* leaf = as_number_plus_nimber(engine.store());
    Moves all;
    for (std::size_t index = 0; index < options.size(); ++index) {
      engine.guard().poll();
      all.push_back({leaf != nullptr ? lowering(*leaf, index) : choice_of(index, options.size()),
                     value_position(options[index])});
    }
    return all;
  }

  Positions options(Engine& engine, Player player) const override {
    Positions all;
    for (const Value option : listed_options(engine.store(), g_, player)) {
      engine.guard().poll();
      all.push_back(value_position(option));
    }
    return all;
  }

  std::optional<Moves> find_winning_moves(Engine& engine, Player /*player*/,
                                          Value rest) const override {
    Store& store = engine.store();
    const Leaf* leaf = as_number_plus_nimber(store);
    const Leaf* other = store.as_leaf(rest);
    if (leaf == nullptr || other == nullptr || !other->ups.is_zero() ||
        other->number != -leaf->number) {
      return std::nullopt;
    }
    if (other->nimber >= leaf->nimber) return Moves{};
    return Moves{{lowering(*leaf, other->nimber), value_position(store.negate(rest))}};
  }

  std::optional<bool> impartiality(Engine& engine) const override {
    return engine.store().as_nimber(g_) != nullptr;
  }

  std::optional<Integer> nim_heap(Engine& engine) const override {
    const Integer* heap = engine.store().as_nimber(g_);
    return heap == nullptr ? std::nullopt : std::optional(*heap);
  }

  Binding binding() const override { return Binding::primary; }
  void write(FormText& text, Binding needed) const override { text.put(g_, needed); }

 private:
  std::optional<Value> find_value(Engine& /*engine*/) const override { return g_; }

  const Leaf* as_number_plus_nimber(const Store& store) const {
    const Leaf* leaf = store.as_leaf(g_);
    return leaf != nullptr && leaf->ups.is_zero() && !leaf->nimber.is_zero() ? leaf : nullptr;
  }

  static std::string lowering(const Leaf& leaf, const Integer& to) {
    const auto name = [](const Integer& n) {
      return n.is_zero() ? "0" : (n == 1 ? "*" : "*" + n.to_string());
    };
    return fmt::format("lower {} to {}", name(leaf.nimber), name(to));
  }

  Value g_;
};

}  // namespace
}  // namespace positions

PositionPtr value_position(Value g) { return std::make_shared<positions::ValuePosition>(g); }

Value plain_value_of(const Position& g) {
  return positions::as<positions::ValuePosition>(g).plain_value();
}

}  // namespace upstar
