#pragma once

#include <optional>
#include <upstar/values.hpp>
#include <utility>

#include "values/notation.hpp"
#include "values/support/errors.hpp"

namespace upstar::values {

// Every call that computes goes through this, so that neither the caller's thread nor the size of
// its stack matters.
template <class Work>
auto guarded(Guard& guard, const Work& work) {
  std::optional<decltype(work())> result;
  run_on_large_stack([&] {
    const Guard::Watch watch(guard, {});
    result.emplace(work());
  });
  return std::move(*result);
}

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
