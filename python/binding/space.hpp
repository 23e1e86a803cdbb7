#pragma once

#include <utility>

#include "lang/runtime/names.hpp"

namespace upstar::python {

// The names and the limits of an upstar.Session. As an entity, it is freed as any object is.
struct Space final : Entity {
  Space(NameSpace own_names, Budget limits) : names(std::move(own_names)), budget(limits) {}

  std::string_view noun() const override { return "a session"; }
  void write(Printer& out, const Object& /*self*/) const override { out.put(noun()); }

  NameSpace names;
  Budget budget;
};

}  // namespace upstar::python
