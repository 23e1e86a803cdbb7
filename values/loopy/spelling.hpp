#pragma once

#include <cstdint>

#include "values/loopy/game.hpp"
#include "values/store.hpp"

namespace upstar::loopy {

// How a form with a loop is written, whatever the notation.
struct Spelling {
  enum class Kind : std::uint8_t { dud, on, over, upon, uponth, tiny, plus_or_minus, braces };

  Kind kind = Kind::braces;
  Player favoured = Player::left;  // for Right: off, under, downs and miny
  std::uint8_t bars = 1;           // between the sides of braces
  Value number{};                  // that the name is added to
  Form part{};                     // the nimber after ups, or the subscript of a tiny
};

Spelling spelling_of(Store& store, Form g);

// Whether the player has one option in g, which is written without braces of its own.
bool inlines_option(Store& store, Form g, Player player);

}  // namespace upstar::loopy
