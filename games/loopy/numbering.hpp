#pragma once

#include <cstddef>
#include <unordered_map>
#include <vector>

namespace upstar::loopy {

// Numbers distinct things from 0. They stay where they are as more are added.
template <class Thing>
class Numbering {
 public:
  std::size_t size() const { return things_.size(); }
  const Thing& operator[](std::size_t number) const { return *things_[number]; }

  std::size_t number_of(const Thing& thing) {
    if (const auto known = numbers_.find(thing); known != numbers_.end()) return known->second;
    things_.push_back(nullptr);
    things_.back() = &numbers_.emplace(thing, things_.size() - 1).first->first;
    return things_.size() - 1;
  }

 private:
  std::unordered_map<Thing, std::size_t> numbers_;
  std::vector<const Thing*> things_;
};

}  // namespace upstar::loopy
