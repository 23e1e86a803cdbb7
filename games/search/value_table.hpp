#pragma once

#include <type_traits>
#include <unordered_map>

#include "values/support/flat_table.hpp"
#include "values/value.hpp"

namespace upstar::search {

// A state that owns no memory, and so can be copied about and kept in flat arrays.
template <class State>
concept Flat = std::is_trivially_copyable_v<State>;

// FlatTable's job, for states that own memory.
template <class State>
class NodeTable {
 public:
  explicit NodeTable(Guard& /*guard*/) {}

  const Value* peek(const State& state) const {
    const auto found = values_.find(state);
    return found == values_.end() ? nullptr : &found->second;
  }
  Value insert(const State& state, Value value) { return values_[state] = value; }

 private:
  std::unordered_map<State, Value, Hash> values_;
};

template <class State>
using ValueTable = std::conditional_t<Flat<State>, FlatTable<State, Value>, NodeTable<State>>;

}  // namespace upstar::search
