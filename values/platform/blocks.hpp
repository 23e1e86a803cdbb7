#pragma once

#include <cstddef>

// Zero-filled memory for large tables. Where the system has them, a large block is mapped in huge
// pages, which makes random access much cheaper, and grows without being copied.
namespace upstar {

struct MemoryBlock {
  void* start = nullptr;
  std::size_t bytes = 0;
};

// To at least `bytes`, which is more than it has. Keeps the contents, though not their address.
// False, with the block as it was, if the system refuses.
bool grow_block(MemoryBlock& block, std::size_t bytes);
void free_block(const MemoryBlock& block);

}  // namespace upstar
