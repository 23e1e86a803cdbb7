#include "games/identity.hpp"

#include <array>
#include <bit>
#include <utility>

#include "games/position.hpp"

namespace upstar {
namespace {

// The keys of all the options of a large position could fill the memory.
constexpr std::size_t longest_kept_key = 200;

constexpr std::size_t least_entries_swept = 1024;

}  // namespace

// Has either the key, or the position that can write it again.
struct Identities::Entry {
  Identity identity;
  std::string key{};
  std::weak_ptr<const Position> witness{};
};

void Identity::append_to(std::string& key) const {
  const auto bytes = std::bit_cast<std::array<char, sizeof number_>>(number_);
  key.append(bytes.data(), bytes.size());
}

std::shared_ptr<const Identity> Identities::intern(Engine& engine, const Position& g) {
  std::string key = g.identity_key(engine);
  if (key.empty()) return std::make_shared<const Identity>(Identity(++serial_));
  const std::size_t hash = std::hash<std::string>{}(key);
  // A witness has its members' identities already, so asking for its key changes no table.
  for (auto [found, end] = by_hash_.equal_range(hash); found != end;) {
    const std::shared_ptr<const Entry> entry = found->second.lock();
    if (entry == nullptr) {
      found = by_hash_.erase(found);
      continue;
    }
    if (entry->key == key) return {entry, &entry->identity};
    const PositionPtr witness = entry->witness.lock();
    if (witness && witness->identity_key(engine) == key) return {witness, &entry->identity};
    ++found;
  }
  if (size() >= 2 * size_after_sweep_ + least_entries_swept) sweep();
  const auto entry = std::make_shared<Entry>(Entry{Identity(++serial_)});
  // A composite's key is smaller than its list of members.
  if (key.size() <= longest_kept_key || g.shape() != Shape::other) {
    entry->key = std::move(key);
  } else {
    entry->witness = g.weak_from_this();
  }
  by_hash_.emplace(hash, entry);
  return {entry, &entry->identity};
}

void Identities::sweep() {
  std::erase_if(by_hash_, [](const auto& slot) { return slot.second.expired(); });
  by_hash_.rehash(0);
  size_after_sweep_ = size();
}

}  // namespace upstar
