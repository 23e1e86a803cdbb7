#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "values/store.hpp"
#include "values/surreal/number.hpp"

namespace upstar {

// A number, plus a nimber of any ordinal size, plus a short game. Equal values are alike.
class InfiniteValue {
 public:
  InfiniteValue() = default;
  InfiniteValue(Store& store, Surreal number, const Surreal& heap = {}, Value rest = {});

  // The mean.
  const Surreal& number() const { return number_; }
  // The size of the nimber: 0 or a limit, as a finite part belongs to the rest.
  const Surreal& heap() const { return heap_; }
  // Its mean is 0.
  Value rest() const { return rest_; }

  bool is_number() const { return heap_.is_zero() && rest_.is_zero(); }
  bool is_short() const { return heap_.is_zero() && number_.is_dyadic(); }
  std::optional<Value> as_short(Store& store) const;
  // The ordinal α, if this is *α.
  std::optional<Surreal> as_nimber(const Store& store) const;

  Surreal stop(Store& store, Player player) const { return number_ + store.stop(rest_, player); }
  bool is_won_by_first(Store& store, Player player) const;

  bool operator==(const InfiniteValue&) const = default;
  std::uint64_t hash() const { return mix(mix(number_.hash(), heap_.hash()), rest_.hash()); }

 private:
  Surreal number_;
  Surreal heap_;
  Value rest_;
};

InfiniteValue add(Store& store, const InfiniteValue& g, const InfiniteValue& h);
InfiniteValue multiply(Store& store, const Integer& times, const InfiniteValue& g);
inline InfiniteValue negate(Store& store, const InfiniteValue& g) { return multiply(store, -1, g); }
inline InfiniteValue subtract(Store& store, const InfiniteValue& g, const InfiniteValue& h) {
  return add(store, g, negate(store, h));
}
Outcome outcome(Store& store, const InfiniteValue& g);

// `*ω`, `*(ω + 3)`, `*3`, `*` or `0`.
std::string nimber_text(const Surreal& heap, Notation notation);

// `ω - 1 + *ω + ↑`. The short part is cut after `most` characters.
std::string to_text(Store& store, const InfiniteValue& g, Notation notation,
                    std::size_t most = SIZE_MAX);

}  // namespace upstar
