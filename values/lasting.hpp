#pragma once

#include <memory>

#include "values/store.hpp"

namespace upstar {

// The one memo that Store::forget() carries over.
struct LastingMemos {
  explicit LastingMemos(Store& /*store*/) {}
  std::shared_ptr<Memos> memos = std::make_shared<Memos>();
};

// As Store::memo(), but kept for as long as the store is: for a table that handles point into.
template <class Table>
Table& lasting(Store& store) {
  return store.memo<LastingMemos>().memos->get<Table>(store);
}

}  // namespace upstar
