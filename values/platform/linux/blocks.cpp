#include "values/platform/blocks.hpp"

#include <sys/mman.h>

#include <cstdint>
#include <cstdlib>
#include <cstring>

namespace upstar {
namespace {

constexpr std::size_t huge_page_bytes = std::size_t{2} << 20U;

// From this size on, one huge page is cheaper than the small ones that it replaces.
bool is_mapped(std::size_t bytes) { return bytes >= huge_page_bytes / 4; }

std::size_t in_whole_pages(std::size_t bytes) {
  return (bytes + huge_page_bytes - 1) / huge_page_bytes * huge_page_bytes;
}

// Older kernels do not align a mapping for huge pages by themselves.
void* map_aligned(std::size_t bytes) {
  void* const mapping = mmap(nullptr, bytes + huge_page_bytes, PROT_READ | PROT_WRITE,
                             MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapping == MAP_FAILED) return nullptr;
  auto* const start = static_cast<char*>(mapping);
  const auto address = reinterpret_cast<std::uintptr_t>(start);
  const std::size_t head = in_whole_pages(address) - address;
  if (head > 0) munmap(start, head);
  munmap(start + head + bytes, huge_page_bytes - head);
  madvise(start + head, bytes, MADV_HUGEPAGE);
  return start + head;
}

}  // namespace

bool grow_block(MemoryBlock& block, std::size_t bytes) {
  if (bytes > PTRDIFF_MAX) return false;
  if (is_mapped(bytes)) bytes = in_whole_pages(bytes);
  void* larger = nullptr;
  if (is_mapped(block.bytes)) {
    larger = mremap(block.start, block.bytes, bytes, MREMAP_MAYMOVE);
    if (larger == MAP_FAILED) return false;
  } else {
    larger = is_mapped(bytes) ? map_aligned(bytes) : std::calloc(bytes, 1);
    if (larger == nullptr) return false;
    if (block.bytes > 0) std::memcpy(larger, block.start, block.bytes);
    std::free(block.start);
  }
  block = {larger, bytes};
  return true;
}

void free_block(const MemoryBlock& block) {
  if (is_mapped(block.bytes)) {
    munmap(block.start, block.bytes);
  } else {
    std::free(block.start);
  }
}

}  // namespace upstar
