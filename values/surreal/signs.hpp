#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "values/player.hpp"
#include "values/support/errors.hpp"
#include "values/surreal/number.hpp"

namespace upstar::surreal {

// A sequence of signs of any ordinal length, made of runs and of parts that repeat for ever. A plus
// is Left's, and a minus Right's. Every length and place is an ordinal, and places count from 0.
class Signs {
 public:
  struct Piece {
    Surreal length;
    Player sign = Player::left;  // of a run
    std::vector<Piece> body{};   // what repeats, which has both signs; empty for a run

    bool is_run() const { return body.empty(); }
    bool operator==(const Piece&) const = default;
  };
  using Pieces = std::span<const Piece>;

  explicit Signs(Guard& guard) : guard_(&guard) {}

  // No two runs of one sign stand side by side.
  Pieces pieces() const { return pieces_; }

  void append(Player sign, const Surreal& count);
  void append(Pieces pieces);
  // ω copies of the body.
  void append_for_ever(Signs body);

  Surreal length() const;
  Surreal count(Player sign) const;

  // The place is at most the length.
  Signs before(const Surreal& place) const;
  Signs from(const Surreal& place) const;

  // "+-[-+]", with those two letters for the signs. What is in brackets repeats for ever. Throws
  // Error for a run of ω^ω signs or more.
  std::string text(std::string_view letters = "+-") const;

 private:
  void push(Piece piece);
  void append_before(Pieces pieces, Surreal place);
  void append_from(Pieces pieces, Surreal place);
  bool take_back_end_of(Signs& body);

  Guard* guard_;
  std::vector<Piece> pieces_;
};

// Signs that are past a limit on writing them, though their number may be within reach.
class TooManySigns : public LimitReached {
 public:
  using LimitReached::LimitReached;
};

[[noreturn]] void reject_sign_count();
[[noreturn]] void reject_nesting();

}  // namespace upstar::surreal
