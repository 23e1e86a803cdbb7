#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "values/loopy/graph.hpp"
#include "values/loopy/outcome.hpp"
#include "values/store.hpp"

// Who wins each node of a graph, worked backwards from the ends. Both take linear time.
namespace upstar::loopy {

enum class Convention : std::uint8_t { normal, misere };

struct Verdict {
  Result result = Result::draw;
  // The moves that are left when the winner hurries and the loser delays. A known node counts as
  // an end. It is 0 for a draw.
  std::uint32_t remoteness = 0;
};

// A node with no options listed, whose verdicts were found some other way.
struct Given {
  Node node = 0;
  PerPlayer<Verdict> verdicts;
};

// For each node, and each player who may be to move. In misère play a known node must be given too,
// since a value does not settle that.
std::vector<PerPlayer<Verdict>> backward_analysis(Store& store, const Graph& graph,
                                                  Convention convention = Convention::normal,
                                                  std::span<const Given> given = {});

constexpr Outcome outcome_of(const PerPlayer<Verdict>& verdicts) {
  return {{verdicts.left.result, verdicts.right.result}};
}

// The nim-value of an impartial loopy game. If it has none, the first player wins beside a heap
// of any size in `wins`, and beside any other the game is a draw.
struct SmithValue {
  std::optional<Integer> nim_value;
  std::vector<Integer> wins;  // ascending

  bool operator==(const SmithValue&) const = default;
};

// For each node. Both players have Left's moves, and a known node must be a nimber. This takes
// linear time for each nim-value that occurs.
std::vector<SmithValue> smith_values(Store& store, const Graph& graph);

}  // namespace upstar::loopy
