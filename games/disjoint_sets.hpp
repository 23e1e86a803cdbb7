#pragma once

#include <cstddef>
#include <numeric>
#include <vector>

namespace upstar {

// The numbers from 0, in sets that are merged as work goes on. Each set is known by its least
// member.
template <class Member>
class DisjointSets {
 public:
  explicit DisjointSets(std::size_t count = 0) { reset(count); }

  void reset(std::size_t count) {
    parents_.resize(count);
    std::iota(parents_.begin(), parents_.end(), Member{0});
  }

  // The next number, in a set of its own.
  Member add() { return parents_.emplace_back(static_cast<Member>(parents_.size())); }

  Member find(Member member) {
    while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
    return member;
  }

  void merge(Member a, Member b) {
    a = find(a);
    b = find(b);
    parents_[a < b ? b : a] = a < b ? a : b;
  }

 private:
  std::vector<Member> parents_;
};

}  // namespace upstar
