#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string>

#include "lang/runtime/game_rules.hpp"
#include "lang/runtime/game_tables.hpp"

namespace upstar {

// A call of a `game` definition. It stands for whatever game the body gives, which is found when it
// is first needed.
class GamePosition final : public Position {
 public:
  GamePosition(std::shared_ptr<GameRules> rules, std::span<const Object> arguments);

  std::span<const Object> arguments() const {
    return count_ <= few_.size() ? std::span(few_.data(), count_) : few_.front().items();
  }
  void forget_body() noexcept;

  Moves moves(Engine& engine, Player player) const override;
  Positions options(Engine& engine, Player player) const override;
  std::string form(Engine& engine, Notation notation) const override;
  std::string identity(Engine& engine) const override;
  bool is_impartial(Engine& engine) const override;
  Positions parts(Engine& engine) const override;
  bool wins_moving_first(Engine& engine, Player player, Value rest) const override;
  Moves winning_moves(Engine& engine, Player player, Value rest) const override;
  std::optional<Integer> as_nim_heap(Engine& engine) const override;

 protected:
  Value compute_value(Engine& engine) const override;

 private:
  // To need one of these while it is under way for the same position is to have found a loop.
  enum class Task : std::uint8_t { body = 1, options = 2, value = 4, impartiality = 8 };
  class Work;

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
  mutable std::optional<bool> is_impartial_;
  mutable std::uint8_t tasks_ = 0;
};

}  // namespace upstar
