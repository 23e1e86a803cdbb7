#include "values/platform/blocks.hpp"

#include <cstdint>
#include <cstdlib>
#include <cstring>

#include "values/platform/portable/usage.hpp"

namespace upstar {
namespace {

// Under Emscripten every allocation is counted already.
void count_block_bytes([[maybe_unused]] std::ptrdiff_t change) {
#ifndef __EMSCRIPTEN__
  count_bytes(change);
#endif
}

}  // namespace

bool grow_block(MemoryBlock& block, std::size_t bytes) {
  if (bytes > PTRDIFF_MAX) return false;
  void* const larger = std::realloc(block.start, bytes);
  if (larger == nullptr) return false;
  std::memset(static_cast<char*>(larger) + block.bytes, 0, bytes - block.bytes);
  count_block_bytes(static_cast<std::ptrdiff_t>(bytes - block.bytes));
  block = {larger, bytes};
  return true;
}

void free_block(const MemoryBlock& block) {
  count_block_bytes(-static_cast<std::ptrdiff_t>(block.bytes));
  std::free(block.start);
}

}  // namespace upstar
