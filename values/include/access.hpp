#pragma once

#include <upstar/values.hpp>

#include "values/notation.hpp"
#include "values/support/errors.hpp"

namespace upstar::values {

// Crosses between the installed types and the inner ones. This header is not installed.
struct Access {
  static Value outer(std::shared_ptr<Store> store, upstar::Value g) {
    return {std::move(store), g.index()};
  }
  static upstar::Value inner(const Store& store, const Value& g) {
    if (g.store_.get() != &store) throw Error("these values come from different contexts");
    return upstar::Value(g.index_);
  }

  static Outcome outer(upstar::Outcome outcome) { return static_cast<Outcome>(outcome); }
  static upstar::Player inner(Player player) { return static_cast<upstar::Player>(player); }
  static upstar::Notation inner(Notation notation) {
    return static_cast<upstar::Notation>(notation);
  }
};

}  // namespace upstar::values
