#pragma once

#include <utility>

#include "lang/runtime/entity.hpp"
#include "values/theory/thermograph.hpp"

namespace upstar {

// What `thermograph(g)` gives.
class ThermographEntity final : public Entity {
 public:
  ThermographEntity(PositionPtr game, Thermograph graph)
      : game_(std::move(game)), graph_(std::move(graph)) {}

  const PositionPtr& game() const { return game_; }
  const Thermograph& graph() const { return graph_; }

  std::string_view noun() const override { return "a thermograph"; }
  void write(Printer& out, const Object& self) const override;

 private:
  PositionPtr game_;  // whose options a picture may show
  Thermograph graph_;
};

}  // namespace upstar
