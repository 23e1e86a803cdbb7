#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "lang/runtime/object.hpp"

// Small, plain objects as bytes from which they can be made again. Equal keys mean the same form.
namespace upstar::rulesets {

// False, having appended nothing, for an object that has no key: a large one, which is likelier to
// be shared by many calls than to be a board, or one that holds a position, a function or the like.
bool append_key(Engine& engine, const Object& object, std::string& key);

void append_count(std::uint64_t count, std::string& key);

// These take their bytes off the front.
Object read_key(Engine& engine, std::string_view& key);
std::uint64_t read_count(std::string_view& key);

// No key starts with this.
inline constexpr char spare_tag = '\xFF';

}  // namespace upstar::rulesets
