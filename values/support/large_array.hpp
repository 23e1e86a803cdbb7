#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

#include "values/support/guard.hpp"

namespace upstar {

// Zero-filled memory. A large block is mapped in huge pages, which makes random access much
// cheaper, and grows without being copied.
class Pages {
 public:
  Pages() = default;
  Pages(Pages&& other) noexcept
      : start_(std::exchange(other.start_, nullptr)), bytes_(std::exchange(other.bytes_, 0)) {}
  Pages& operator=(Pages other) noexcept {
    std::swap(start_, other.start_);
    std::swap(bytes_, other.bytes_);
    return *this;
  }
  ~Pages();

  // Keeps the contents, though not their address.
  void grow(std::size_t bytes);
  void* start() const { return start_; }

 private:
  void* start_ = nullptr;
  std::size_t bytes_ = 0;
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
    pages_.grow(size * sizeof(Item));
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
