#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "games/pictures/point.hpp"
#include "web/engine/play/parts.hpp"

namespace upstar::web {

// One thing to draw, and perhaps to click: `Spot` in src/play/protocol.ts, which has the meanings.
struct Spot {
  enum class Kind : std::uint8_t { square, counter, coin, vertex, joint, edge, seam, caption };
  enum class Look : std::uint8_t { plain, piece, reserved, blocked, poison, played, gone };
  enum class Span : std::uint8_t { none, across, down, covered };

  Kind kind = Kind::square;
  pictures::Point at{};  // y runs downward
  std::string name{};    // as moves have it: "row 2, column 3"
  std::string text{};    // what is written on it
  Look look = Look::plain;
  Ink ink = Ink::plain;
  Span span = Span::none;
  pictures::Point end{};  // of a seam
  std::size_t from = 0;   // the spots at the ends of an edge
  std::size_t to = 0;
  bool is_fresh = false;  // the last move changed it
};

// Indices of spots, in the order that they are clicked.
using Clicks = std::vector<std::size_t>;

// One way to make a move.
struct Gesture {
  Clicks clicks;
  // A ruleset lists only one of two moves that mirror each other. This is the other.
  bool is_mirrored = false;
  // For the surface's own use: where the change begins, and how far it goes.
  std::size_t start = 0;
  std::size_t length = 0;
};
using Gestures = std::vector<Gesture>;

// How one part of a position lies on the table. A position forgets who placed what, and closes up
// its gaps; a surface keeps each thing where it was when play began.
class Surface {
 public:
  Surface() = default;
  Surface(const Surface&) = default;
  Surface& operator=(const Surface&) = delete;
  virtual ~Surface() = default;

  const std::vector<Spot>& spots() const { return spots_; }

  // For each of the part's moves. A move with none is chosen from a list.
  virtual std::vector<Gestures> gestures(Engine& engine, Player player,
                                         const Moves& moves) const = 0;

  // After a move that leaves one part. Null if that part has to be laid out afresh.
  virtual std::unique_ptr<Surface> after(Engine& engine, Player player, const Position& result,
                                         const Gesture& gesture) const = 0;

 protected:
  std::vector<Spot>& own_spots() { return spots_; }

 private:
  std::vector<Spot> spots_;
};

// Each of these is null unless the figures are of its kind, and small enough to click.
std::unique_ptr<Surface> heap_surface(Engine& engine, const Position& part,
                                      const std::vector<Figure>& figures);
std::unique_ptr<Surface> cake_surface(Engine& engine, const Position& part,
                                      const std::vector<Figure>& figures);
std::unique_ptr<Surface> grid_surface(Engine& engine, const Position& part,
                                      const std::vector<Figure>& figures);
std::unique_ptr<Surface> graph_surface(Engine& engine, const Position& part,
                                       const std::vector<Figure>& figures);

// Null unless there is just one figure, and it is of that kind.
template <class Kind>
const Kind* sole_figure(const std::vector<Figure>& figures) {
  return figures.size() == 1 ? std::get_if<Kind>(&figures.front()) : nullptr;
}

}  // namespace upstar::web
