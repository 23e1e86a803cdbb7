#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <unordered_map>

#include "values/store.hpp"
#include "values/support/hash.hpp"

namespace upstar {

class Engine;
class Position;

// Stands for a form. Within one engine, equal identities mean the same form, for ever. A form keeps
// its identity only while a position that has it lives, so a table should hold the position too.
class Identity {
 public:
  explicit Identity(Value g) : number_(2 * std::uint64_t{g.index()}) {}

  std::uint64_t hash() const { return mix(number_); }
  auto operator<=>(const Identity&) const = default;

  // For the key of a position that is made from others.
  void append_to(std::string& key) const;

 private:
  friend class Identities;
  explicit Identity(std::uint64_t serial) : number_(2 * serial + 1) {}

  std::uint64_t number_;
};

// Gives out identities. The positions own the entries, so this holds only what is in use.
class Identities {
 public:
  // Keeps the identity for the position's form, as long as the result lives.
  std::shared_ptr<const Identity> intern(Engine& engine, const Position& g);

  // Frees the room of the entries whose positions have gone.
  void sweep();

  std::size_t size() const { return by_hash_.size(); }

 private:
  struct Entry;

  std::unordered_multimap<std::size_t, std::weak_ptr<const Entry>> by_hash_;
  std::size_t size_after_sweep_ = 0;
  std::uint64_t serial_ = 0;
};

}  // namespace upstar
