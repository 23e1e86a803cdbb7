#include "games/heaps/deferred_position.hpp"

#include <utility>

#include "games/same_position.hpp"
#include "games/short_position.hpp"

namespace upstar::heaps {
namespace {

class DeferredPosition final : public ShortPosition, public HasComponents {
 public:
  DeferredPosition(PositionPtr before, std::string move_name, std::function<PositionPtr()> make)
      : before_(std::move(before)), move_name_(std::move(move_name)), make_(std::move(make)) {}

  Moves moves(Engine& engine, Player player) const override {
    return make_()->moves(engine, player);
  }
  Positions options(Engine& engine, Player player) const override {
    return make_()->options(engine, player);
  }
  Positions parts(Engine& engine) const override { return make_()->parts(engine); }
  void list_components(Engine& /*engine*/, ComponentSink& sink) const override {
    sink.add_all_of(*make_());
  }
  std::string form(Engine& engine, Notation notation) const override {
    return make_()->form(engine, notation);
  }

 private:
  std::string identity_key(Engine& engine) const override {
    std::string key = "%move " + move_name_ + " from ";
    before_->identity(engine).append_to(key);
    return key;
  }

  std::optional<Value> find_value(Engine& engine) const override { return make_()->value(engine); }
  std::optional<Moves> find_winning_moves(Engine& engine, Player player,
                                          Value rest) const override {
    return winning_moves_beside(engine, *make_(), player, rest);
  }
  std::optional<Integer> nim_heap(Engine& engine) const override {
    return as_nim_heap(engine, *make_());
  }
  std::optional<bool> impartiality(Engine& /*engine*/) const override { return true; }

  bool explain(Working& working) const override {
    return make_()->presentation()->explain(working);
  }
  std::vector<Figure> figures(Engine& engine, Notation notation) const override {
    return figures_of(engine, *make_(), notation);
  }

  PositionPtr before_;
  std::string move_name_;
  std::function<PositionPtr()> make_;
};

}  // namespace

PositionPtr deferred_position(PositionPtr before, std::string move_name,
                              std::function<PositionPtr()> make) {
  return std::make_shared<DeferredPosition>(std::move(before), std::move(move_name),
                                            std::move(make));
}

}  // namespace upstar::heaps
