#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "lang/runtime/object.hpp"
#include "values/support/varint.hpp"

// Small, plain objects as bytes from which they can be made again. Equal keys mean the same form.
namespace upstar::rulesets {

// False, having appended nothing, for an object that has no key: a large one, which is likelier to
// be shared by many calls than to be a board, or one that holds a position, a function or the like.
bool append_key(Engine& engine, const Object& object, std::string& key);

// It takes its bytes off the front.
Object read_key(Engine& engine, std::string_view& key);

// No key starts with this.
inline constexpr char spare_tag = '\xFF';

}  // namespace upstar::rulesets
