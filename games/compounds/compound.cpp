#include "games/compounds/compound.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "games/compounds/explain.hpp"
#include "games/compounds/joint_moves.hpp"
#include "games/compounds/laws.hpp"
#include "games/compounds/lengths.hpp"
#include "games/compounds/searches.hpp"
#include "games/explain/first_moves.hpp"
#include "games/positions/composite.hpp"
#include "games/presentation.hpp"
#include "games/same_position.hpp"
#include "values/support/errors.hpp"

namespace upstar::compounds {
namespace {

using positions::Binding;

// To prove a game partizan, is_impartial() may have to recurse to the end of play.
bool starts_alike(Engine& engine, const Position& g) {
  try {
    const Positions lefts = g.options(engine, Player::left);
    const Positions rights = g.options(engine, Player::right);
    return lefts.size() == rights.size() &&
           (lefts.empty() || lefts.front()->identity(engine) == rights.front()->identity(engine));
  } catch (const TooCostly&) {
    return true;
  }
}

class CompoundPosition final : public positions::Composite,
                               Presentation,
                               public HasComponents,
                               public HasTheoryOfWinner {
 public:
  CompoundPosition(Kind kind, Positions components)
      : Composite(Shape::other, std::move(components)), kind_(kind) {}

  Compound compound() const { return {kind_, members()}; }

  Moves moves(Engine& engine, Player player) const override {
    return joint_moves(engine, compound(), player);
  }

  Positions options(Engine& engine, Player player) const override {
    return joint_options(engine, compound(), player);
  }

  // It never splits. But a search starts here, and a user's `game` then checks that its play ends.
  Positions parts(Engine& engine) const override {
    for (const PositionPtr& component : members()) parts_or_whole(engine, *component);
    return {};
  }

  void list_components(Engine& engine, ComponentSink& sink) const override {
    std::vector<Identity> identities;
    for (const PositionPtr& g : members()) {
      const bool is_named = is_bare_value(*g) || as_nim_heap(engine, *g);
      identities.push_back(is_named ? Identity(g->value(engine)) : g->identity(engine));
    }
    std::ranges::sort(identities);
    std::string name = detail();
    for (const Identity identity : identities) identity.append_to(name);
    sink.add_named(name, {});
  }

  void explain_winner(Working& working) const override {
    if (is_won_by_theorem(working.engine(), {})) explain_winner_of_sum(working, compound());
  }

  Binding binding() const override { return Binding::primary; }
  void write(positions::FormText& text, Binding /*needed*/) const override {
    text.put(name_of(kind_));
    for (const PositionPtr& component : members()) {
      text.put(&component == members().data() ? "(" : ", ");
      text.put(*component);
    }
    text.put(")");
  }

  const Presentation* presentation() const override { return this; }

 private:
  std::string detail() const override { return std::string(name_of(kind_)); }

  // Play can leave a selective sum with any one of its components. The others can end before they
  // show that a component is partizan.
  std::optional<bool> impartiality(Engine& engine) const override {
    const bool are_all = *Composite::impartiality(engine);
    return are_all || kind_ == Kind::selective ? std::optional(are_all) : std::nullopt;
  }

  // Kept, as the components may be compounds that share theirs.
  std::optional<Integer> nim_heap(Engine& engine) const override {
    if (!nim_heap_) nim_heap_.emplace(nim_heap_of(engine, compound()));
    return *nim_heap_;
  }

  std::optional<Value> find_value(Engine& engine) const override {
    if (const auto reduction = reduction_of(engine, compound())) {
      return reduction->simpler->value(engine);
    }
    const std::optional<bool> is_won = find_win(engine, Player::left, {});
    return is_won.value_or(true) ? searched_value(engine, compound()) : Value{};
  }

  // The theorems say who wins the compound on its own, and nothing of it beside another game.
  bool is_won_by_theorem(Engine& engine, Value rest) const {
    return kind_ != Kind::product && rest.is_zero() && are_plainly_impartial(engine, members());
  }

  std::optional<bool> find_win(Engine& engine, Player player, Value rest) const override {
    if (known_value() || !is_won_by_theorem(engine, rest)) return std::nullopt;
    if (kind_ == Kind::conjunctive) return least_remoteness(engine, members()).is_odd();
    return std::ranges::any_of(
        members(), [&](const PositionPtr& g) { return wins_moving_first(engine, *g, player, {}); });
  }

  std::optional<Moves> find_winning_moves(Engine& engine, Player player,
                                          Value rest) const override {
    if (!is_won_by_theorem(engine, rest)) return std::nullopt;
    if (kind_ == Kind::selective) return winning_selections(engine, members(), player);
    if (!least_remoteness(engine, members()).is_odd()) return Moves{};
    Moves all = moves(engine, player);
    std::erase_if(all, [&](const Move& move) {
      return least_remoteness(engine, as_compound(*move.result)->components).is_odd();
    });
    return all;
  }

  bool explain(Working& working) const override {
    explain_compound(working, *this);
    return true;
  }

  std::vector<Figure> figures(Engine& engine, Notation notation) const override {
    std::vector<Figure> all;
    for (const PositionPtr& component : members()) {
      all.emplace_back(TextFigure{all.empty() ? detail() + "(" : ","});
      std::ranges::move(figures_of(engine, *component, notation), std::back_inserter(all));
    }
    all.emplace_back(TextFigure{")"});
    return all;
  }

  Kind kind_;
  mutable std::optional<std::optional<Integer>> nim_heap_;
};

}  // namespace

PositionPtr compound_position(Kind kind, Positions components) {
  return std::make_shared<CompoundPosition>(kind, std::move(components));
}

std::optional<Compound> as_compound(const Position& g) {
  const auto* made = dynamic_cast<const CompoundPosition*>(&g);
  return made != nullptr ? std::optional(made->compound()) : std::nullopt;
}

bool are_plainly_impartial(Engine& engine, std::span<const PositionPtr> games) {
  return std::ranges::all_of(games, [&](const PositionPtr& g) {
    if (as_nim_heap(engine, *g)) return true;
    if (const auto inner = as_compound(*g)) return are_plainly_impartial(engine, inner->components);
    return starts_alike(engine, *g) && g->is_impartial(engine);
  });
}

}  // namespace upstar::compounds
