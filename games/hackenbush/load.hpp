#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "games/hackenbush/dyadic.hpp"
#include "values/store.hpp"

namespace upstar::hackenbush {

// The value of what stands on a vertex. It is always a number plus an all-small game, and neither
// numbers nor nimbers enter the store until they must.
class Load {
 public:
  Load() = default;
  explicit Load(Dyadic number) : number_(std::move(number)) {}
  static Load nimber(std::uint32_t heap);
  static Load all_small(const Store& store, Value g);

  bool is_nimber() const { return number_.is_zero() && blossom_.is_zero(); }
  // Only if is_nimber().
  std::uint32_t heap() const { return stem_; }
  const Dyadic& number() const { return number_; }
  // Leaves the all-small part.
  Dyadic take_number() { return std::exchange(number_, {}); }

  Value value(Store& store) const;
  // In the canonical form.
  std::vector<Load> options(Store& store, Player player) const;

  void add(Store& store, Load other);
  // Becomes the value of an edge that carries this.
  void stand_on(Store& store, Colour colour);

  // After this, equal loads write equal keys.
  void normalise(Store& store);
  std::size_t most_key_bytes() const {
    return number_.most_key_bytes() + 2 * KeyWriter::number_bytes;
  }
  void write_to(KeyWriter& key) const;

 private:
  Value all_small_part(Store& store) const;

  // The value is number + (*stem : blossom).
  Dyadic number_;
  std::uint32_t stem_ = 0;
  Value blossom_;
};

}  // namespace upstar::hackenbush
