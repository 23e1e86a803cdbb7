#pragma once

#include <string>
#include <string_view>

#include "lang/runtime/object.hpp"

namespace upstar {

// For an entity that is often an argument of a `game`, such as a grid. Its tables then keep a few
// bytes for each position, and not the entity.
class Packable {
 public:
  using Unpack = Object (*)(std::string_view bytes);

  // Appends bytes that only entities of this form give, and returns what makes it again from them.
  // Returns null, and may have appended anything, if they would be more than `most`.
  virtual Unpack pack(std::string& bytes, std::size_t most) const = 0;

 protected:
  ~Packable() = default;
};

}  // namespace upstar
