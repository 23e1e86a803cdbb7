#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "games/explain/working.hpp"
#include "values/loopy/graph.hpp"

namespace upstar {

// All the positions of a small loopy game, nearest first. The loopy ones are called A, B, C...
class LetteredGraph {
 public:
  // Nothing if it has more loopy positions than `most`, or many short ones, or moves that cannot be
  // listed.
  static std::optional<LetteredGraph> of(Engine& engine, const Position& g, std::size_t most);

  const Positions& positions() const { return positions_; }
  // A short position lists no options.
  const loopy::Graph& graph() const { return graph_; }
  // Its letter, or a short position's own form.
  std::string name(const Working& working, loopy::Node node) const;

  // "A = {0|B}" for each letter, with the position that it stands for.
  void write_equations(Working& working) const;

 private:
  static std::optional<LetteredGraph> explored(Engine& engine, const Position& g, std::size_t most);

  Positions positions_;
  loopy::Graph graph_;
};

}  // namespace upstar
