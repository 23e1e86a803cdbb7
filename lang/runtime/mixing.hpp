#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <typeinfo>

#include "lang/runtime/type.hpp"

// How sorts of object mix, under every operator and every comparison.
namespace upstar {

// Whose type is asked about a pair. If neither's, the two are unequal and have no operations.
enum class Asked : std::uint8_t { neither, left, right, both };

constexpr Asked asked_about(Sort a, Sort b) {
  using enum Asked;
  constexpr std::size_t sorts = static_cast<std::size_t>(Sort::entity) + 1;
  // clang-format off
  constexpr std::array<std::array<Asked, sorts>, sorts> table = {{
      // number   game     string   list     word     entity
      {left,    right,   neither, neither, neither, right},  // number
      {left,    left,    neither, neither, neither, right},  // game
      {neither, neither, left,    neither, neither, right},  // string
      {neither, neither, neither, left,    neither, right},  // list
      {neither, neither, neither, neither, left,    right},  // word
      {left,    left,    left,    left,    left,    both},   // entity
  }};
  // clang-format on
  return table[static_cast<std::size_t>(a)][static_cast<std::size_t>(b)];
}

// The first answer to `ask(type)` that is neither empty nor false.
template <class Ask>
auto ask_types(const Object& a, const Object& b, Ask ask) -> decltype(ask(type_of(a))) {
  const Type& left = type_of(a);
  const Type& right = type_of(b);
  const Asked asked = asked_about(left.sort(), right.sort());
  if (asked == Asked::neither) return {};
  auto answer = ask(asked == Asked::right ? right : left);
  // A second object of one class would only repeat the answer, at each level of a nest.
  if (!answer && asked == Asked::both && typeid(left) != typeid(right)) return ask(right);
  return answer;
}

}  // namespace upstar
