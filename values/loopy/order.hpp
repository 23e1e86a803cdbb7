#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "values/loopy/table.hpp"
#include "values/support/flat_table.hpp"

namespace upstar::loopy {

// That one player, moving first or second, survives g - h.
struct Claim {
  Term g;
  Term h;
  bool moves_first = false;
};

// Compares games in which draws go to the favoured player. She survives g - h if she wins, or if
// play goes on for ever and keeps returning to g. Only the pairs that a question leads to are
// looked at, and their answers are kept.
class Order {
 public:
  // How endless play in h alone counts: against her if draws in h are hers too, and otherwise not.
  enum class DrawsInSecond : std::uint8_t { hers, his };

  // Of stoppers, for Left. The store keeps one as a memo.
  explicit Order(Store& store);
  // Of the unknowns and of stoppers. The system must last, and its forms must be stoppers. It may
  // grow between questions.
  Order(Store& store, const System& system, Player favoured,
        DrawsInSecond draws = DrawsInSecond::hers);

  bool holds(Claim claim);

  // Whether the player likes g at least as much as h.
  bool is_as_good(Player player, Term g, Term h) {
    return player == favoured_ ? holds({g, h}) : holds({h, g});
  }

  template <class Visit>
  void each_option(Term g, Player player, const Visit& visit) const {
    if (g.is_form()) return table_.each_option(g.form(), player, visit);
    for (const Term option : (*system_)[g.unknown()][player]) visit(option);
  }

 private:
  struct Sequel {
    Claim claim;
    bool is_in_first;  // the move that led to it
  };

  std::optional<bool> settled(Claim& claim);
  std::optional<bool> settled_by_stops(Claim claim) const;
  Term with_gaps_closed(Term g);
  std::optional<bool> try_moves(Claim claim);
  bool search(Claim claim);

  Store& store_;
  const Table& table_;
  const System* system_ = nullptr;
  Order* of_stoppers_ = nullptr;  // null in that one
  Player favoured_ = Player::left;
  DrawsInSecond draws_ = DrawsInSecond::hers;
  std::array<FlatTable<std::uint64_t, bool>, 2> answers_;  // moving second, and first
  std::vector<Sequel> open_;
  std::set<Integer> landmarks_{0};
  std::size_t equations_surveyed_ = 0;  // for those
};

// Whether the favoured player survives g - h, for any forms.
bool survives(Store& store, Player favoured, Form g, Form h, bool moves_first = false,
              Order::DrawsInSecond draws = Order::DrawsInSecond::hers);

// Turns each form that is no stopper into unknowns at the end of the system.
void open_endless_forms(Store& store, System& system);

}  // namespace upstar::loopy
