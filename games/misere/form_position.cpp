#include <fmt/format.h>

#include "games/long_form.hpp"
#include "games/misere/forms.hpp"
#include "games/positions/composite.hpp"
#include "games/short_position.hpp"
#include "values/lasting.hpp"
#include "values/misere/names.hpp"

namespace upstar::misere {
namespace {

struct StoreInUse {
  explicit StoreInUse(Store& /*store*/) {}
  std::weak_ptr<FormStore> store;
};

// Holds the store until forget(). After that only positions do, so a failed attempt leaves nothing.
struct HeldStore {
  explicit HeldStore(Engine& engine) {
    std::weak_ptr<FormStore>& in_use = lasting<StoreInUse>(engine.store()).store;
    store = in_use.lock();
    if (store == nullptr) in_use = store = std::make_shared<FormStore>(engine.guard());
  }
  std::shared_ptr<FormStore> store;
};

class MisereFormPosition final : public ShortPosition, public HasLongForm {
 public:
  MisereFormPosition(std::shared_ptr<const FormStore> store, Form g)
      : store_(std::move(store)), g_(g) {}

  Form canonical() const { return g_; }

  Moves moves(Engine& engine, Player player) const override {
    Positions results = options(engine, player);
    Moves all;
    for (PositionPtr& result : results) {
      all.push_back({positions::choice_of(all.size(), results.size()), std::move(result)});
    }
    return all;
  }

  Positions options(Engine& /*engine*/, Player /*player*/) const override {
    Positions all;
    for (const Form option : store_->shown_options(g_)) {
      all.push_back(std::make_shared<MisereFormPosition>(store_, option));
    }
    return all;
  }

  std::string form(Engine& /*engine*/, Notation notation) const override {
    return fmt::format("misere({})", braces_text(*store_, g_, notation));
  }
  std::string start_of_form(Engine& /*engine*/, Notation notation,
                            std::size_t most) const override {
    return fmt::format("misere({})", braces_text(*store_, g_, notation, most));
  }

 private:
  bool is_for_normal_play() const override { return false; }

  std::string identity_key(Engine& /*engine*/) const override {
    return fmt::format("%misere {}", static_cast<std::uint32_t>(g_));
  }

  std::optional<Value> find_value(Engine& engine) const override {
    return engine.store().nimber(store_->nim_values(g_).normal);
  }
  std::optional<Integer> nim_heap(Engine& /*engine*/) const override {
    return store_->is_nim_heap(g_) ? std::optional<Integer>(store_->birthday(g_)) : std::nullopt;
  }
  std::optional<bool> impartiality(Engine& /*engine*/) const override { return true; }

  std::shared_ptr<const FormStore> store_;
  Form g_;
};

}  // namespace

FormStore& store_of(Engine& engine) { return *engine.memo<HeldStore>().store; }

PositionPtr position_of_form(Engine& engine, Form g) {
  return std::make_shared<MisereFormPosition>(engine.memo<HeldStore>().store, g);
}

std::optional<Form> as_form(const Position& g) {
  const auto* position = dynamic_cast<const MisereFormPosition*>(&g);
  return position != nullptr ? std::optional(position->canonical()) : std::nullopt;
}

}  // namespace upstar::misere
