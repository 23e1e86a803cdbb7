#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "lang/runtime/object.hpp"

// Objects as bytes that tell them apart by form: equal keys mean that no script can tell the two
// objects apart. A key that holds a position is good for as long as that position lives.
namespace upstar::rulesets {

// From the best to the worst.
enum class KeyKind : std::uint8_t {
  readable,  // read_key() can make the object again
  opaque,
  none,  // the object cannot be an argument
};

KeyKind append_key(Engine& engine, const Object& object, std::string& key);

// These take their bytes off the front.
Object read_key(Engine& engine, std::string_view& key);
std::uint64_t read_count(std::string_view& key);

void append_count(std::uint64_t count, std::string& key);

// No key starts with this.
inline constexpr char spare_tag = '\xFF';

}  // namespace upstar::rulesets
