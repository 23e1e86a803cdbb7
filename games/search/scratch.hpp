#pragma once

#include <cstddef>
#include <vector>

namespace upstar::search {

// One call's share of a stack that nested calls use too. However the call ends, the stack is left
// as it was found.
template <class Item>
class Scratch {
 public:
  explicit Scratch(std::vector<Item>& stack) : stack_(stack), start_(stack.size()) {}
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() { stack_.erase(stack_.begin() + static_cast<std::ptrdiff_t>(start_), stack_.end()); }

  std::size_t size() const { return stack_.size() - start_; }

 private:
  std::vector<Item>& stack_;
  std::size_t start_;
};

}  // namespace upstar::search
