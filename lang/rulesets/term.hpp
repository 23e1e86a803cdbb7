#pragma once

#include <cstddef>
#include <cstdint>

#include "values/support/errors.hpp"
#include "values/support/hash.hpp"

namespace upstar::rulesets {

// A position of a user's game, as the searches see it: a call in the CallTable or a piece of a body
// in the BodyTable, perhaps with a minus sign.
class Term {
 public:
  Term() = default;
  static Term call(std::size_t index) { return Term(shifted(index)); }
  static Term piece(std::size_t index) { return Term(shifted(index) | piece_bit); }
  explicit Term(std::uint32_t bits) : bits_(bits) {}

  std::uint32_t bits() const { return bits_; }
  std::size_t index() const { return bits_ >> flag_count; }
  bool is_call() const { return (bits_ & piece_bit) == 0; }
  bool is_negated() const { return (bits_ & sign_bit) != 0; }

  Term without_sign() const { return Term(bits_ & ~sign_bit); }
  Term negated_if(bool is_negated) const { return Term(bits_ ^ (is_negated ? sign_bit : 0)); }

  bool operator==(const Term&) const = default;
  std::uint64_t hash() const { return mix(bits_); }

 private:
  static constexpr std::uint32_t sign_bit = 1;
  static constexpr std::uint32_t piece_bit = 2;
  static constexpr unsigned flag_count = 2;

  static std::uint32_t shifted(std::size_t index) {
    if (index > UINT32_MAX >> flag_count) {
      throw OutOfMemory("a `game` has more positions and moves than the limit of 2^30");
    }
    return static_cast<std::uint32_t>(index) << flag_count;
  }

  std::uint32_t bits_ = 0;
};

}  // namespace upstar::rulesets
