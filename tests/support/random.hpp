#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>

#include "values/store.hpp"

namespace upstar::test {

// `usual` times the environment variable UPSTAR_TRIALS (default 1; a fraction is fine).
int trials(int usual);

// One slot if the environment variable UPSTAR_ONE_SLOT is set. Give it to each Store and Engine.
CacheSize cache_size();

// The same sequence on every machine.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t bits();
  // Both ends included.
  int between(int low, int high);
  bool one_in(int n) { return between(1, n) == 1; }
  template <class Items>
  auto pick(const Items& items) {
    return items[static_cast<std::size_t>(between(0, static_cast<int>(std::size(items)) - 1))];
  }

  // Values of nested forms, `depth` levels above small numbers, ups and nimbers.
  Value value(Store& store, int depth);
  Value all_small_value(Store& store, int depth);

 private:
  std::uint64_t state_;
};

}  // namespace upstar::test
