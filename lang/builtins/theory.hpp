#pragma once

#include <utility>

#include "lang/runtime/entity.hpp"
#include "values/theory/thermograph.hpp"

namespace upstar {

// What `thermograph(g)` gives.
class ThermographEntity final : public Entity {
 public:
  explicit ThermographEntity(Thermograph graph) : graph_(std::move(graph)) {}

  const Thermograph& graph() const { return graph_; }

  std::string_view noun() const override { return "a thermograph"; }
  void write(Printer& out, const Object& self) const override;

 private:
  Thermograph graph_;
};

}  // namespace upstar
