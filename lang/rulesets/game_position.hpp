#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "games/loopy/play_graph.hpp"
#include "games/same_position.hpp"
#include "games/shortcuts.hpp"
#include "lang/rulesets/game_graph.hpp"

namespace upstar::rulesets {

// A call of a `game`. It stands for whatever game the body gives. All that is found out about it is
// kept in the GameTables, and it can find its place there again after they have been dropped.
class GamePosition final : public Position,
                           Shortcuts,
                           Presentation,
                           public HasComponents,
                           public loopy::HasNode {
 public:
  // `call` is its term in the graph that the definition is in.
  GamePosition(std::shared_ptr<Definition> definition, std::span<const Object> arguments,
               Term call);

  Term call_in(GameGraph& graph) const;

  Moves moves(Engine& engine, Player player) const override;
  Positions options(Engine& engine, Player player) const override;
  Positions parts(Engine& engine) const override;
  void list_components(Engine& engine, ComponentSink& sink) const override;
  std::string form(Engine& engine, Notation notation) const override;
  loopy::Node node_in(loopy::PlayGraph& graph) const override;

  const Shortcuts* shortcuts() const override { return this; }
  const Presentation* presentation() const override { return this; }

 private:
  std::string identity_key(Engine& engine) const override;

  std::optional<Value> find_value(Engine& engine) const override;
  std::optional<bool> find_win(Engine& engine, Player player, Value rest) const override;
  std::optional<Moves> find_winning_moves(Engine& engine, Player player, Value rest) const override;
  std::optional<std::size_t> search_bits(Engine& engine) const override;
  std::optional<Integer> nim_heap(Engine& engine) const override;
  std::optional<bool> impartiality(Engine& engine) const override;

  std::vector<Figure> figures(Engine& engine, Notation notation) const override;

  // Gives ask(body), having made sure that no move of a plain `game` leads straight back here.
  auto about_moves(Engine& engine, auto ask) const;

  std::span<const Object> arguments() const {
    return count_ <= few_.size() ? std::span(few_.data(), count_) : few_.front().items();
  }

  std::shared_ptr<Definition> definition_;
  // The arguments, or a list of them. Keeping a few here saves an allocation for each option.
  std::array<Object, 2> few_;
  std::uint32_t count_;
  mutable Term call_;
  mutable std::uint32_t generation_;
};

}  // namespace upstar::rulesets
