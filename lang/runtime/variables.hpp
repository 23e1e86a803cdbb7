#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "lang/runtime/object.hpp"

namespace upstar {

// A place that several functions can see: a global name, or a local one that a closure uses.
class Variable : public Box {
 public:
  static constexpr Object::Kind object_kind = Object::Kind::variable;

  std::span<Object> parts() final { return {&content, 1}; }

  Object content = Object::unset();
};

// The local variables that closures use. Every cycle of boxes passes through one, as when a
// function defined inside another calls itself, and counting owners never frees a cycle.
class SharedVariables {
 public:
  SharedVariables() = default;
  SharedVariables(const SharedVariables&) = delete;
  SharedVariables& operator=(const SharedVariables&) = delete;
  ~SharedVariables();

  // Frees cycles first, if enough variables have piled up to pay for the search.
  Object make(Object content);
  // Empties those that only cycles keep alive.
  void free_cycles();
  // Of those that are alive.
  std::size_t count() const { return members_.size(); }

 private:
  class Member;

  static constexpr std::size_t least_pile = 4;

  std::vector<Member*> members_;
  std::size_t count_to_search_ = least_pile;
};

}  // namespace upstar
