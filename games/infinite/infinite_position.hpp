#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/infinite.hpp"
#include "games/presentation.hpp"
#include "games/same_position.hpp"
#include "values/surreal/simplest.hpp"

namespace upstar::infinite {

struct WinningMoves {
  Moves moves;
  bool is_sample = false;  // it is one move, and there may be infinitely many more
};

// The base of the positions that are infinite in themselves, and not just through their members.
// Its Presentation always explains.
class InfinitePosition : public Position, protected Presentation, public HasComponents {
 public:
  InfinitePosition() : Position(Theory::infinite) {}

  const Presentation* presentation() const final { return this; }

  const InfiniteValue& worth(Engine& engine) const {
    if (!worth_) worth_ = find_worth(engine);
    return *worth_;
  }

  // In this + rest.
  virtual WinningMoves find_winning_moves(Engine& engine, Player player,
                                          const InfiniteValue& rest) const = 0;
  virtual bool has_impartial_rules() const = 0;

 protected:
  virtual InfiniteValue find_worth(Engine& engine) const = 0;

  [[noreturn]] void reject_endless_moves(Engine& engine, Player player) const;

 private:
  mutable std::optional<InfiniteValue> worth_;
};

// For a message.
std::string brief_form_of(Engine& engine, const Position& g);

// Whether the player wins by a move to a position worth g + rest.
bool wins_by_leaving(Store& store, Player player, const InfiniteValue& g,
                     const InfiniteValue& rest);

// The numbers that the player can leave beside `rest`, and win, start at this one.
surreal::End least_winning_number(Store& store, Player player, const InfiniteValue& rest);

// The player's simplest option in x that is as good for her as `least`, if there is one.
std::optional<Surreal> option_reaching(Guard& guard, const Surreal& x, Player player,
                                       const surreal::End& least);

struct WinningHeaps {
  std::vector<Surreal> sizes;
  bool is_sample = false;
};

// The sizes to which the player can lower a heap beside `rest`, and win.
WinningHeaps winning_heaps(Store& store, Player player, const Surreal& heap,
                           const InfiniteValue& rest);

}  // namespace upstar::infinite
