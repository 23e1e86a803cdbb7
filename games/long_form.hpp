#pragma once

#include "games/position.hpp"

namespace upstar {

// For a position whose form can be far too long to write out, so that messages can still name it.
class HasLongForm {
 public:
  // The form, or a text that has its first `most` characters and more after them.
  virtual std::string start_of_form(Engine& engine, Notation notation, std::size_t most) const = 0;

 protected:
  ~HasLongForm() = default;
};

}  // namespace upstar
