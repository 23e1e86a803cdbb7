#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string>

#include "games/shortcuts.hpp"
#include "lang/runtime/game_rules.hpp"
#include "lang/runtime/game_tables.hpp"

namespace upstar {

// A call of a `game` definition. It stands for whatever game the body gives, which is found when it
// is first needed.
class GamePosition final : public Position, private Shortcuts {
 public:
  GamePosition(std::shared_ptr<GameRules> rules, std::span<const Object> arguments);

  std::span<const Object> arguments() const {
    return count_ <= few_.size() ? std::span(few_.data(), count_) : few_.front().items();
  }
  void forget_body() noexcept;

  Moves moves(Engine& engine, Player player) const override;
  Positions options(Engine& engine, Player player) const override;
  std::string form(Engine& engine, Notation notation) const override;
  Positions parts(Engine& engine) const override;
  const Shortcuts* shortcuts() const override { return this; }

 protected:
  // The form will not do: after a redefinition, it stands for another game.
  std::string identity_key(Engine& /*engine*/) const override { return {}; }

 private:
  // To need one of these while it is under way for the same position is to have found a loop.
  enum class Task : std::uint8_t { body = 1, options = 2, value = 4, impartiality = 8, end = 16 };
  class Work;

  std::optional<Value> find_value(Engine& engine) const override;
  std::optional<bool> find_win(Engine& engine, Player player, Value rest) const override;
  std::optional<Moves> find_winning_moves(Engine& engine, Player player, Value rest) const override;
  std::optional<std::size_t> search_bits(Engine& engine) const override;
  std::optional<Integer> nim_heap(Engine& engine) const override;
  std::optional<bool> impartiality(Engine& engine) const override;

  // Throws Error if play from g can return to a call of a `game`.
  static void require_end(Engine& engine, const Position& g);

  PositionPtr body() const;
  // Null unless the body is a position of a built-in game, which has its own methods and no loops.
  PositionPtr built_in_body() const;
  [[noreturn]] void reject_loop() const;

  std::shared_ptr<GameRules> rules_;
  // The arguments, or a list of them. Keeping a few here saves each look-up a trip to memory.
  std::array<Object, 2> few_;
  mutable PositionPtr body_;
  mutable std::unique_ptr<ImpartialClaim> claim_;
  std::uint32_t count_;
  mutable bool is_known_to_end_ = false;
  mutable std::uint8_t tasks_ = 0;
};

}  // namespace upstar
