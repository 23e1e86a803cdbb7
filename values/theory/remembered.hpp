#pragma once

#include "values/store.hpp"
#include "values/support/flat_table.hpp"

namespace upstar {

// What one function has answered so far. `Tag` is any type that names the function.
template <class Tag, class Key, class Answer>
struct AnswerTable : FlatTable<Key, Answer> {
  explicit AnswerTable(Store& store) : FlatTable<Key, Answer>(store.guard()) {}
};

// The answer for this key, which `compute` gives the first time. It may recurse.
template <class Tag, class Key, class Compute>
auto remembered(Store& store, Key key, const Compute& compute) {
  auto& table = store.memo<AnswerTable<Tag, Key, decltype(compute())>>();
  if (const auto known = table.find(key)) return *known;
  store.guard().poll();
  return table.insert(key, compute());
}

}  // namespace upstar
