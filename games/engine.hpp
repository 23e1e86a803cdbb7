#pragma once

#include <cstdint>

#include "games/identity.hpp"
#include "values/store.hpp"
#include "values/support/guard.hpp"
#include "values/support/memos.hpp"

namespace upstar {

struct SearchStatistics {
  std::uint64_t positions = 0;  // whose moves were generated
  CacheCounts table;            // look-ups of positions
};

// All that computing with positions needs. Create it on the thread that will use it.
class Engine {
 public:
  explicit Engine(CacheSize cache_size = CacheSize::growing) : store_(guard_, cache_size) {}

  Guard& guard() { return guard_; }
  Store& store() { return store_; }
  Identities& identities() { return identities_; }
  SearchStatistics& statistics() { return statistics_; }

  // A table of the caller's own type, built from this engine on first use and kept until forget().
  template <class Memo>
  Memo& memo() {
    return memos_.get<Memo>(*this);
  }

  // Frees all that can be worked out again. Call it between computations only. Positions, their
  // values and their identities stay as they are.
  void forget() {
    memos_.clear();
    identities_.sweep();
    store_.forget();
  }

 private:
  Guard guard_;
  Store store_;
  SearchStatistics statistics_;
  Identities identities_;
  Memos memos_;
};

}  // namespace upstar
