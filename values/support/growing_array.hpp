#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

#include "values/support/large_array.hpp"

namespace upstar {

// Plain items that are only ever added at the end. Unlike a vector, it needs no second copy to
// grow.
template <class Item>
class GrowingArray {
 public:
  std::size_t size() const { return size_; }
  // Adding may move the items.
  Item& operator[](std::size_t index) const { return items_[index]; }

  // Afterwards that many more can be added without a throw.
  void reserve(std::size_t more) {
    constexpr std::size_t least = 64;
    if (more > items_.size() - size_) items_.grow(std::max({least, size_ + more, size_ / 2 * 3}));
  }

  void push_back(Item item) { append({&item, 1}); }

  void append(std::span<const Item> more) {
    reserve(more.size());
    std::ranges::copy(more, items_.begin() + size_);
    size_ += more.size();
  }

 private:
  LargeArray<Item> items_;
  std::size_t size_ = 0;
};

}  // namespace upstar
