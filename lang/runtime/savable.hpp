#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "games/engine.hpp"

namespace upstar {

// For an entity that `save` cannot write as it prints: its text may be too long, or use names that
// the loader can hide.
class Savable {
 public:
  // Gives a new name to the result of an expression, for later ones to use.
  using Define = std::function<std::string(std::string_view)>;

  // An expression in ASCII that makes it again, and calls only literals.
  virtual std::string saved_text(Engine& engine, const Define& define) const = 0;

 protected:
  ~Savable() = default;
};

}  // namespace upstar
