#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include "lang/play/match.hpp"
#include "web/engine/play/surface.hpp"

namespace upstar::web {

// A move, and which of its gestures made it.
struct Choice {
  std::size_t move = 0;
  std::size_t gesture = 0;

  bool operator==(const Choice&) const = default;
};

// One moment of a game: the parts as they lie, and the clicks that make each move.
class Tabletop {
 public:
  struct Part {
    PositionPtr position;
    std::shared_ptr<const Surface> surface;  // null if it has nothing to click
  };
  // For one of Match::moves().
  struct Offer {
    std::size_t part = 0;
    Move move;  // in that part alone
    Gestures gestures;
  };

  Tabletop(Engine& engine, const PositionPtr& start, Terms terms);

  const std::vector<Part>& parts() const { return parts_; }
  Match& match() { return match_; }
  // Throws TooCostly if there are too many moves for a person to choose from.
  const std::vector<Offer>& offers();

  // These throw Error if there is no such choice.
  Tabletop after(Choice choice);
  std::string words_for(Choice choice);

  // Where a move that the match has found stands among its moves().
  std::size_t index_of(const Move& move);

 private:
  Tabletop(Engine& engine, std::vector<Part> parts, Terms terms);
  const Gesture* gesture_of(Choice choice);

  Engine* engine_;
  std::vector<Part> parts_;
  Match match_;
  std::vector<Offer> offers_;
};

}  // namespace upstar::web
