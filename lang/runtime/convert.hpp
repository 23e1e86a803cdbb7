#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "lang/runtime/need.hpp"
#include "lang/runtime/object.hpp"

// An object seen as a game or a number. A game whose value is a number serves as that number.
namespace upstar {

// A fraction such as 1/3, which is a game but not a short one.
inline bool is_non_dyadic(const Object& object) {
  return object.is(Object::Kind::number) && !object.number().is_dyadic();
}

// For an object with is_game(). The second throws Error unless the value is short.
PositionPtr position_of(Engine& engine, const Object& game);
Value value_of(Engine& engine, const Object& game);

// Of a value, or of a position or a move whose value has been computed.
std::optional<Value> known_value_of(const Object& object);

// The plain number or named value that a position was written as, or else the object itself.
Object as_written(Engine& engine, const Object& object);

// For any object.
std::optional<Rational> number_of(Engine& engine, const Object& object);
std::optional<Integer> integer_of(Engine& engine, const Object& object);

// What a message calls an object: `the string "ab"`, `½`. It computes no value.
std::string described(Engine& engine, const Object& object, Notation notation);

// Throws "<subject> must be <need>, not <object>", with advice if a known slip may be the cause.
[[noreturn]] void reject(Engine& engine, Notation notation, std::string_view subject, Need need,
                         const Object& object);

}  // namespace upstar
