#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>

#include "lang/runtime/object.hpp"
#include "values/support/flat_table.hpp"
#include "values/support/growing_array.hpp"

namespace upstar::rulesets {

// Numbers the distinct calls from 0. Small arguments are kept as their keys alone, and made again
// when they are needed. Any other is kept whole, once for all the calls that have it.
class CallTable {
 public:
  struct Call {
    std::size_t function = 0;
    Objects arguments;
  };

  explicit CallTable(Engine& engine)
      : engine_(engine), by_hash_(engine.guard()), whole_by_hash_(engine.guard()) {}

  std::size_t size() const { return key_ends_.size(); }

  std::size_t number_of(std::size_t function, std::span<const Object> arguments);
  Call call_at(std::size_t number) const;
  std::size_t function_at(std::size_t number) const;
  // The call as bytes, most of which stay the same when its arguments change a little.
  std::string_view key_at(std::size_t number) const;

 private:
  std::size_t keep_whole(const Object& argument);

  Engine& engine_;
  GrowingArray<char> keys_;
  GrowingArray<std::size_t> key_ends_;
  // In both, an entry whose hash is taken goes under the next free one.
  FlatTable<std::uint32_t, std::uint32_t> by_hash_;
  FlatTable<std::uint64_t, std::size_t> whole_by_hash_;
  Objects whole_;
  // A large argument that is handed on unchanged is recognised without reading it.
  std::unordered_map<const Box*, std::size_t> whole_by_address_;
  std::string spare_key_;  // saves an allocation for each call
};

}  // namespace upstar::rulesets
