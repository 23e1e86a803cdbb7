#include <fmt/format.h>

#include <utility>

#include "games/compose.hpp"
#include "games/infinite/explanation.hpp"
#include "games/infinite/infinite_position.hpp"
#include "values/support/errors.hpp"
#include "values/surreal/expansion.hpp"
#include "values/surreal/ordinal.hpp"

namespace upstar::infinite {
namespace {

// A number that is not dyadic. A player's options are the starts of its signs that one of her own
// signs follows. If there is a last of those, it dominates the rest.
class NumberPosition final : public InfinitePosition {
 public:
  explicit NumberPosition(Surreal x) : x_(std::move(x)) {}

  const Surreal& number() const { return x_; }

  Moves moves(Engine& engine, Player player) const override {
    std::optional<Moves> all;
    try {
      all = finite_moves(engine, player);
    } catch (const Error& error) {
      throw Error(fmt::format("the options of a number come from its signs, and {}", error.what()));
    }
    if (!all) reject_endless_moves(engine, player);
    return *std::move(all);
  }

  std::string form(Engine& /*engine*/, Notation notation) const override {
    return to_text(x_, notation);
  }

  WinningMoves find_winning_moves(Engine& engine, Player player,
                                  const InfiniteValue& rest) const override {
    const std::optional<Surreal> option = option_reaching(
        engine.guard(), x_, player, least_winning_number(engine.store(), player, rest));
    if (!option) return {};
    try {
      if (std::optional<Moves> best = finite_moves(engine, player)) return {*std::move(best)};
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): one move needs no signs
    }
    return {{move_to(engine, *option)}, true};
  }

  bool has_impartial_rules() const override { return false; }

  void list_components(Engine& engine, ComponentSink& sink) const override {
    sink.add_named(form(engine, Notation::ascii), {});
  }

 private:
  InfiniteValue find_worth(Engine& engine) const override { return {engine.store(), x_}; }

  bool explain(Working& working) const override {
    explain_number(working, x_);
    return true;
  }

  static Move move_to(Engine& engine, const Surreal& option) {
    return {"move to a simpler number", number_position(engine, option)};
  }

  std::optional<Moves> finite_moves(Engine& engine, Player player) const {
    if (x_.is_finite_sum() && !x_.numerator().back().coefficient.is_dyadic()) return std::nullopt;
    Guard& guard = engine.guard();
    const surreal::Signs signs = surreal::signs_of(guard, x_);
    surreal::Signs::Pieces start = signs.pieces();
    if (start.back().is_run() && start.back().sign != player) start = start.first(start.size() - 1);
    if (start.empty()) return Moves{};
    if (surreal::finite_part(start.back().length).is_zero()) return std::nullopt;
    surreal::Signs option(guard);
    option.append(start.first(start.size() - 1));
    option.append(player, start.back().length - 1);
    return Moves{move_to(engine, surreal::number_of(guard, option))};
  }

  Surreal x_;
};

}  // namespace

PositionPtr number_position(Engine& engine, const Surreal& x) {
  if (x.is_dyadic()) return value_position(engine.store().number(*x.as_rational()));
  return std::make_shared<NumberPosition>(x);
}

const Surreal* plain_number_of(const Position& g) {
  const auto* own = g.is_short() ? nullptr : dynamic_cast<const NumberPosition*>(&g);
  return own != nullptr ? &own->number() : nullptr;
}

}  // namespace upstar::infinite
