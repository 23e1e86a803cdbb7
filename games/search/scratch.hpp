#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace upstar::search {

// One call's list, on top of a stack that a whole recursion shares, so that no call allocates.
// Deeper calls may move the items: hold no reference to one across such a call.
template <class Item>
class Scratch {
 public:
  explicit Scratch(std::vector<Item>& stack) : stack_(stack), start_(stack.size()) {}
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() { stack_.erase(stack_.begin() + static_cast<std::ptrdiff_t>(start_), stack_.end()); }

  void push_back(const Item& item) { stack_.push_back(item); }
  Item& add() { return stack_.emplace_back(); }
  std::size_t size() const { return stack_.size() - start_; }
  Item& operator[](std::size_t index) { return stack_[start_ + index]; }
  std::span<Item> items() { return std::span(stack_).subspan(start_); }

 private:
  std::vector<Item>& stack_;
  std::size_t start_;
};

}  // namespace upstar::search
