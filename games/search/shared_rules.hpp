#pragma once

#include <memory>
#include <type_traits>
#include <utility>

#include "games/owned_memo.hpp"
#include "games/search/searches.hpp"

namespace upstar::search {

// The rules that the positions of one game share, and the way to their tables. The tables go when
// the last of those positions does, or when the engine forgets.
template <class Rules>
class SharedRules {
 public:
  explicit SharedRules(Rules rules) : shared_(std::make_shared<Shared>(std::move(rules))) {}

  const Rules& rules() const { return shared_->rules; }
  Searches<Rules>& searches(Engine& engine) const {
    return shared_->searches.get(engine, shared_->rules);
  }

 private:
  struct Shared {
    explicit Shared(Rules given) : rules(std::move(given)) {}
    Rules rules;
    OwnedMemo<Searches<Rules>> searches;
  };

  std::shared_ptr<Shared> shared_;
};

// Rules that hold no data have one set of tables for all their games.
template <class Rules>
  requires std::is_empty_v<Rules>
class SharedRules<Rules> {
 public:
  explicit SharedRules(Rules /*rules*/) {}

  static Rules rules() { return Rules(); }
  static Searches<Rules>& searches(Engine& engine) { return engine.memo<Searches<Rules>>(); }
};

}  // namespace upstar::search
