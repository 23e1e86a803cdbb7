#include "games/hackenbush/load.hpp"

#include "values/operations.hpp"

namespace upstar::hackenbush {

Load Load::nimber(std::uint32_t heap) {
  Load load;
  load.stem_ = heap;
  return load;
}

Load Load::all_small(const Store& store, Value g) {
  if (const Integer* heap = store.as_nimber(g)) {
    return nimber(static_cast<std::uint32_t>(heap->word()));
  }
  Load load;
  load.blossom_ = g;
  return load;
}

Value Load::all_small_part(Store& store) const {
  if (stem_ == 0) return blossom_;
  return blossom_.is_zero() ? store.nimber(stem_)
                            : ordinal_sum(store, store.nimber(stem_), blossom_);
}

Value Load::value(Store& store) const {
  const Value small = all_small_part(store);
  return number_.is_zero() ? small : store.add(store.number(number_.to_rational()), small);
}

std::vector<Load> Load::options(Store& store, Player player) const {
  std::vector<Load> all;
  const Value small = all_small_part(store);
  if (!small.is_zero()) {
    for (const Value option : store.options(small, player)) {
      all.emplace_back(all_small(store, option)).number_ = number_;
    }
  } else if (std::optional<Dyadic> option = number_.option(player)) {
    all.emplace_back(std::move(*option));
  }
  return all;
}

void Load::add(Store& store, Load other) {
  if (blossom_.is_zero() && other.blossom_.is_zero()) {
    stem_ ^= other.stem_;
  } else if (blossom_.is_zero() && stem_ == 0) {
    stem_ = other.stem_;
    blossom_ = other.blossom_;
  } else if (!other.blossom_.is_zero() || other.stem_ != 0) {
    blossom_ = store.add(all_small_part(store), other.all_small_part(store));
    stem_ = 0;
    normalise(store);
  }
  number_ += std::move(other.number_);
}

void Load::stand_on(Store& store, Colour colour) {
  if (colour != Colour::green) {
    // Cutting the edge is dominated by any move in the all-small part, which so passes through.
    number_.stand_on(colour);
  } else if (number_.is_zero()) {
    ++stem_;
  } else {
    blossom_ = value(store);
    stem_ = 1;
    number_ = {};
  }
}

void Load::normalise(Store& store) {
  if (blossom_.is_zero()) return;
  const Load small = all_small(store, all_small_part(store));
  stem_ = small.stem_;
  blossom_ = small.blossom_;
}

void Load::write_to(KeyWriter& key) const {
  number_.write_to(key);
  key.write(stem_);
  key.write(blossom_.index());
}

}  // namespace upstar::hackenbush
