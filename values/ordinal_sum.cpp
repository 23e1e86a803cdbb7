#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "values/operations.hpp"
#include "values/support/errors.hpp"
#include "values/support/flat_table.hpp"
#include "values/support/limits.hpp"
#include "values/surreal.hpp"

namespace upstar {
namespace {

// For bases in canonical form, by base and branch.
struct KnownOrdinalSums {
  explicit KnownOrdinalSums(Store& store) : table(store.guard()) {}
  FlatTable<std::uint64_t, Value> table;
};

// The definition: {G^L, G:H^L | G^R, G:H^R}.
template <class OnBase>
Value graft(Store& store, PerPlayer<Values> base, Value branch, const OnBase& on_base) {
  store.guard().poll();
  if (store.as_leaf(branch) != nullptr && birthday(store, branch) > limits::repetitions) {
    throw LimitReached(
        fmt::format("the branch of this ordinal sum is longer than the limit of {} moves",
                    limits::repetitions));
  }
  PerPlayer<std::vector<Value>> options;
  for (const Player player : players) {
    for (const Value option : store.options(branch, player)) {
      options[player].push_back(on_base(option));
    }
    options[player].insert(options[player].end(), base[player].begin(), base[player].end());
  }
  return store.make(options.left, options.right);
}

class WrittenBase {
 public:
  WrittenBase(Store& store, Values lefts, Values rights)
      : store_(store), options_{lefts, rights}, known_(store.guard()) {}

  Value operator()(Value branch) const {
    if (const auto known = known_.find(branch)) return *known;
    return known_.insert(branch, graft(store_, options_, branch, *this));
  }

 private:
  Store& store_;
  PerPlayer<Values> options_;
  mutable FlatTable<Value, Value> known_;
};

// Dominated options make no difference to an ordinal sum, but reversible ones do.
bool acts_as_canonical(Store& store, Value base, Player player, Values written) {
  const Values canonical = store.options(base, player);
  const auto each_is_matched = [&](Values options, Values by) {
    return std::ranges::all_of(options, [&](Value option) {
      return std::ranges::any_of(by, [&](Value b) { return store.is_as_good(player, b, option); });
    });
  };
  return each_is_matched(written, canonical) && each_is_matched(canonical, written);
}

}  // namespace

Value ordinal_sum(Store& store, Value base, Value branch) {
  if (branch.is_zero()) return base;
  if (base.is_zero()) return branch;
  if (const Leaf* top = store.as_leaf(branch)) {
    if (const Rational* x = store.as_number(base)) {
      return store.leaf({ordinal_sum(*x, top->number), top->ups, top->nimber});
    }
    if (const Integer* heap = store.as_nimber(base); heap != nullptr && top->is_nimber()) {
      return store.nimber(*heap + top->nimber);
    }
  }
  auto& known = store.memo<KnownOrdinalSums>().table;
  if (const auto sum = known.find(pair_key(base, branch))) return *sum;
  return known.insert(
      pair_key(base, branch),
      graft(store, {store.options(base, Player::left), store.options(base, Player::right)}, branch,
            [&](Value option) { return ordinal_sum(store, base, option); }));
}

Value ordinal_sum(Store& store, Values lefts, Values rights, Value branch) {
  const Value base = store.make(lefts, rights);
  if (acts_as_canonical(store, base, Player::left, lefts) &&
      acts_as_canonical(store, base, Player::right, rights)) {
    return ordinal_sum(store, base, branch);
  }
  return WrittenBase(store, lefts, rights)(branch);
}

}  // namespace upstar
