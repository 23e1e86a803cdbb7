#pragma once

#include "python/binding/turn.hpp"

namespace upstar::python {

// What the binding needs of the Python half, which gives it once, on import. See _core.pyi.
struct Hooks {
  // Classes
  nb::handle object;
  nb::handle game;
  nb::handle move;
  nb::handle function;
  nb::handle collection;
  nb::handle explanation;
  nb::handle table;
  nb::handle fraction;

  // Functions
  nb::handle simplified;
  nb::handle show;
  nb::handle complain;
  nb::handle exception_of;
  nb::handle message_of;
  nb::handle read_line;
  nb::handle read_rest;
};

inline Hooks hooks;

}  // namespace upstar::python
