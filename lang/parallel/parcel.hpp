#pragma once

#include <string>
#include <string_view>

#include "lang/runtime/interpreter.hpp"

// An object as bytes, on its way from a worker to the session that it is a copy of, or into a
// Python pickle. Both ends know `given`, the item that the object was made from.
namespace upstar::parallel {

// Pickles are stored, so old bytes must keep their meaning: a new Piece or Shape goes last.
inline constexpr int parcel_format = 1;

// Appends it. Throws NeedsSession unless the session could make it again with the same form, which
// it cannot do for a function.
void pack(Interpreter& interpreter, const Object& object, const Object& given, std::string& bytes);

// Takes it off the front.
Object unpack(Interpreter& interpreter, const Object& given, std::string_view& bytes);

// The same two, for a text.
void pack_text(const Guard& guard, std::string_view text, std::string& bytes);
std::string_view unpack_text(std::string_view& bytes);

}  // namespace upstar::parallel
