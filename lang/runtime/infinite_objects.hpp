#pragma once

#include <optional>

#include "lang/runtime/object.hpp"
#include "lang/syntax/tree.hpp"
#include "values/surreal/infinite_value.hpp"

// Infinite games as objects. A rational is always a plain number; any other is a position, which
// for a number with ω in it behaves as a plain number does.
namespace upstar {

class Interpreter;
class Printer;

// A position or a move of an infinite theory.
bool is_infinite_position(const Object& object);
// That, or a plain number that is not dyadic.
bool is_infinite_game(const Object& object);
// A plain number, or one with ω in it; not a position whose value is one.
bool is_plain_surreal(const Object& object);

// For an object with is_game().
InfiniteValue infinite_value_of(Engine& engine, const Object& game);

// For any object: the number that it is worth.
std::optional<Surreal> surreal_of(Engine& engine, const Object& object);

Object object_of(Engine& engine, const Surreal& x);
Object object_of(Engine& engine, const InfiniteValue& g);

// For the type of games. The object is an infinite position.
void write_infinite(Printer& out, const Object& game);
std::uint64_t infinite_hash(Engine& engine, const Object& game);
// The other game may be any. No loopy game has the value of an infinite one.
bool infinite_equals(Engine& engine, const Object& game, const Object& other);

// Throws "<role> must be an ordinal, not ...".
Surreal ordinal_of(Interpreter& interpreter, const Object& object, std::string_view role);

// At least one operand is an infinite position. Nothing leaves the operation to the general rules.
std::optional<Object> apply_to_infinite(Interpreter& interpreter, syntax::Infix operation,
                                        const Object& a, const Object& b);
std::optional<Object> apply_to_infinite(Interpreter& interpreter, syntax::Prefix operation,
                                        const Object& object);

}  // namespace upstar
