#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory_resource>
#include <string>
#include <string_view>

#include "games/engine.hpp"
#include "games/hackenbush/graph.hpp"
#include "games/hackenbush/key_writer.hpp"
#include "values/support/flat_table.hpp"

namespace upstar::hackenbush {

// What a search knows about loaded blocks of any size. It compares whole keys.
template <class Mapped>
class BlockTable {
 public:
  explicit BlockTable(Engine& engine)
      : counts_(engine.statistics().table), table_(engine.guard()) {}

  std::size_t size() const { return table_.size(); }

  template <class Load>
  std::optional<Mapped> find(const Loaded<Load>& block) {
    const std::optional<Mapped> found = table_.find(key_of(block));
    ++counts_.lookups;
    counts_.hits += found ? 1 : 0;
    return found;
  }

  template <class Load>
  Mapped insert(const Loaded<Load>& block, Mapped mapped) {
    Key key = key_of(block);
    char* const kept = static_cast<char*>(keys_.allocate(key.bytes.size(), 1));
    key.bytes = {kept, key.bytes.copy(kept, key.bytes.size())};
    return table_.insert(key, mapped);
  }

 private:
  struct Key {
    std::uint64_t digest = 0;
    std::string_view bytes{};

    std::uint64_t hash() const { return digest; }
    bool operator==(const Key&) const = default;
  };

  template <class Load>
  Key key_of(const Loaded<Load>& block) {
    std::size_t room = KeyWriter::number_bytes * (1 + 2 * block.graph.edges.size());
    for (const Load& load : block.loads) room += load.most_key_bytes();
    if (buffer_.size() < room) buffer_.resize(room);
    KeyWriter key(buffer_.data());
    key.write(block.graph.edges.size());
    for (const Edge edge : block.graph.edges) {
      key.write(std::max(edge.from, edge.to));
      key.write(std::uint64_t{std::min(edge.from, edge.to)} * 3 +
                static_cast<std::uint64_t>(edge.colour));
    }
    for (const Load& load : block.loads) load.write_to(key);
    const std::string_view bytes(buffer_.data(), key.end());
    return {std::hash<std::string_view>{}(bytes), bytes};
  }

  CacheCounts& counts_;
  FlatTable<Key, Mapped> table_;
  std::pmr::monotonic_buffer_resource keys_;
  std::string buffer_;
};

}  // namespace upstar::hackenbush
