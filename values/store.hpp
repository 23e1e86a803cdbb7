#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <vector>

#include "values/player.hpp"
#include "values/support/guard.hpp"
#include "values/support/memos.hpp"
#include "values/value.hpp"

namespace upstar {

struct CacheCounts {
  std::uint64_t lookups = 0;
  std::uint64_t hits = 0;
};

struct StoreStatistics {
  std::size_t values = 0;
  CacheCounts comparisons;
  CacheCounts sums;
};

// How large the caches that may forget are. One slot proves that no answer depends on them.
enum class CacheSize : std::uint8_t { growing, one_slot };

// Owns the canonical forms, each once, and does their arithmetic. Every span, pointer and
// reference that it returns stays valid for its lifetime, and a call that throws leaves it sound.
class Store {
 public:
  explicit Store(Guard& guard, CacheSize cache_size = CacheSize::growing);
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;
  ~Store();

  // Throws Error unless x is dyadic.
  Value number(const Rational& x);
  Value integer(std::int64_t n);
  Value nimber(const Integer& n);
  Value leaf(const Leaf& leaf);
  Value star() { return nimber(1); }
  Value up() { return leaf({.ups = 1}); }

  // The value of {lefts | rights}. The options may repeat, in any order.
  Value make(Values lefts, Values rights);
  Value make(std::initializer_list<Value> lefts, std::initializer_list<Value> rights) {
    return make(Values(lefts), Values(rights));
  }

  // Of the canonical form, in no set order. Throws LimitReached for a nimber with
  // more than limits::listed_options.
  Values options(Value g, Player player);

  // Null unless g is a number plus ups plus a nimber.
  const Leaf* as_leaf(Value g) const;
  // Null unless g is a number.
  const Rational* as_number(Value g) const;
  // Null unless g is an integer.
  const Integer* as_integer(Value g) const;
  // Null unless g is *n.
  const Integer* as_nimber(Value g) const;

  bool leq(Value g, Value h);
  // Whether the player likes g at least as much as h.
  bool is_as_good(Player player, Value g, Value h) {
    return player == Player::left ? leq(h, g) : leq(g, h);
  }
  Relation compare(Value g, Value h) { return relation_of(outcome_of(!leq(g, h), !leq(h, g))); }
  Outcome outcome(Value g) { return outcome_of(!leq(g, Value{}), !leq(Value{}, g)); }

  // Those of the values that the player likes no other better than: each once, sorted by handle.
  std::vector<Value> undominated(Values options, Player player);

  // The number that play reaches when the player starts and both stop at a number.
  const Rational& stop(Value g, Player player);

  Value add(Value g, Value h);
  Value negate(Value g);
  Value subtract(Value g, Value h) { return add(g, negate(h)); }
  Value multiply(const Integer& times, Value g);

  // A table of the caller's own type, built from this store on first use and kept until forget().
  template <class Memo>
  Memo& memo() {
    return memos_.get<Memo>(*this);
  }
  // Frees all that can be worked out again. Call it between computations only.
  void forget();

  Guard& guard() const { return guard_; }
  CacheSize cache_size() const { return cache_size_; }
  StoreStatistics statistics() const;

 private:
  struct Parts;

  Guard& guard_;
  CacheSize cache_size_;
  std::unique_ptr<Parts> parts_;
  Memos memos_;
};

}  // namespace upstar
