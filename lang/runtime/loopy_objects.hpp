#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "lang/runtime/object.hpp"
#include "values/loopy/game.hpp"

// A loopy game is a position like any other. This is what its type does differently.
namespace upstar {

class Interpreter;
class Printer;

// A value with no loop left in it becomes an ordinary number or value.
Object loopy_object(const Store& store, loopy::Game g);
// A form, as the value that it has when it is played as it stands.
Object loopy_object(Store& store, loopy::Form g);

// Whether it is a position in which play may repeat, or a move to one. It computes no value.
bool is_written_loopy(const Object& object);

// Its value, if it is a game and a loop is left in that.
std::optional<loopy::Game> value_with_loop(Engine& engine, const Object& object);

// The value of any finite game. For anything else the Error names the role.
loopy::Game loopy_value_of(const Interpreter& interpreter, const Object& object,
                           std::string_view role);

// `s & t`.
Object with_sides(const Interpreter& interpreter, const Object& onside, const Object& offside);

// tiny(g) or miny(g).
loopy::Game tiny_or_miny(Store& store, loopy::Game g, bool is_miny);

// As the functions of Type. The first two are for an object that is_written_loopy().
std::string loopy_description(Engine& engine, const Object& self, Notation notation);
void write_loopy(Printer& out, const Object& self);
std::string loopy_summary(Store& store, loopy::Game g, Notation notation);
std::uint64_t loopy_hash(Store& store, loopy::Game g);

}  // namespace upstar
