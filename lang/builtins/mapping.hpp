#pragma once

#include <cstddef>
#include <string_view>

#include "lang/runtime/call.hpp"

// The arguments of the built-ins on lists.
namespace upstar {

inline constexpr std::string_view a_sequence = "a list or a string";

// A list, a range or a string: the argument itself, or its items.
Object sequence_argument(const Call& call, std::size_t index);

// A sequence and perhaps a function, in either order: map(xs, f) allows xs.map(f), and map(f, xs)
// is what many people will try first.
class Mapping {
 public:
  explicit Mapping(const Call& call);

  const Object& sequence() const { return sequence_; }
  const Object& function() const { return function_; }

  Object image(const Object& item) const;
  bool accepts(const Object& item) const;
  Objects images() const;
  bool has_item_that_is(bool truth) const;

 private:
  const Call& call_;
  Object sequence_;
  Object function_;
};

}  // namespace upstar
