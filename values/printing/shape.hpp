#pragma once

#include <cstddef>
#include <cstdint>

#include "values/store.hpp"

namespace upstar::printing {

// A form with more bars than this would be hard to read, so its options get braces again.
inline constexpr int most_bars = 4;

// How a value is written, whatever the notation.
struct Shape {
  enum class Kind : std::uint8_t { leaf, tiny, up_power, up_sum, plus_or_minus, braces };

  Kind kind = Kind::leaf;
  Player favoured = Player::left;  // for Right, a tiny is a miny and the ups are downs
  bool has_star = false;           // after a power or sum of ups
  std::uint8_t bars = 0;           // between the sides of braces
  Value number{};                  // that a tiny or ups are added to
  Value subscript{};               // of a tiny
  std::size_t order = 0;           // the n of ↑ⁿ or ↑[n]
  double least_length = 1;         // no text is shorter; it can be astronomically large
};

Shape shape_of(Store& store, Value g);

// Whether these options are written without braces of their own, as in {3||2|1}.
bool is_inlined(Store& store, Values options);

}  // namespace upstar::printing
