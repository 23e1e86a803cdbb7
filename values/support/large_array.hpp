#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

#include "values/platform/blocks.hpp"
#include "values/support/guard.hpp"

namespace upstar {

// Owns a block of zero-filled memory.
class Pages {
 public:
  Pages() = default;
  Pages(Pages&& other) noexcept : block_(std::exchange(other.block_, {})) {}
  Pages& operator=(Pages other) noexcept {
    std::swap(block_, other.block_);
    return *this;
  }
  ~Pages() { free_block(block_); }

  // To `count` items of `size` bytes. Keeps the contents, though not their address.
  void grow(std::size_t count, std::size_t size);
  void* start() const { return block_.start; }

 private:
  MemoryBlock block_;
};

// An array of plain items that start as all zero bytes.
template <class Item>
class LargeArray {
  static_assert(std::is_trivially_copyable_v<Item>);

 public:
  LargeArray() = default;
  LargeArray(const Guard& guard, std::size_t size) {
    guard.require_memory(size, sizeof(Item));
    grow(size);
  }

  // For arrays filled from the front: the new part takes up memory only as it is written.
  void grow(std::size_t size) {
    pages_.grow(size, sizeof(Item));
    size_ = size;
  }

  std::size_t size() const { return size_; }
  Item* begin() const { return static_cast<Item*>(pages_.start()); }
  Item* end() const { return begin() + size_; }
  Item& operator[](std::size_t index) const { return begin()[index]; }

 private:
  Pages pages_;
  std::size_t size_ = 0;
};

}  // namespace upstar
