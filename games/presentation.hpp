#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "games/figure.hpp"
#include "games/position.hpp"

namespace upstar {

class Working;

// What a picture writes on its edges.
enum class EdgeValues : std::uint8_t {
  none,
  branches,  // the value of the edge with all that it holds up, unless it lies on a cycle
  cuts,      // the value of what is left once it is cut
};

// How a ruleset shows its positions to a person, where the general ways are not good enough.
class Presentation {
 public:
  Presentation() = default;
  Presentation(const Presentation&) = delete;
  Presentation& operator=(const Presentation&) = delete;
  virtual ~Presentation() = default;

  // Writes steps towards the value, and says whether they reach it. If not, the working goes on by
  // parts, or else by each move.
  virtual bool explain(Working& /*working*/) const { return false; }

  // Whether it is a green stem with only blue and red on top, whose atomic weight can be seen.
  virtual bool is_flower(Engine& /*engine*/) const { return false; }

  // Whether a picture may write its value in normal play beside it.
  virtual bool is_for_normal_play() const { return true; }

  // Drawn side by side. With none, the form is drawn as text.
  virtual std::vector<Figure> figures(Engine& /*engine*/, Notation /*notation*/) const {
    return {};
  }

  // One for each edge of its only figure, a graph; or none at all.
  virtual std::vector<std::optional<Value>> edge_values(Engine& /*engine*/,
                                                        EdgeValues /*which*/) const {
    return {};
  }
};

// For any position.
std::vector<Figure> figures_of(Engine& engine, const Position& g, Notation notation,
                               EdgeValues edge_values = EdgeValues::none);

}  // namespace upstar
