#include "values/support/large_array.hpp"

#include <sys/mman.h>

#include <cstdlib>
#include <cstring>

#include "values/support/errors.hpp"

namespace upstar {
namespace {

constexpr std::size_t huge_page_bytes = std::size_t{2} << 20U;

// From this size on, one huge page is cheaper than the small ones that it replaces.
bool is_mapped(std::size_t bytes) { return bytes >= huge_page_bytes / 4; }

std::size_t in_whole_pages(std::size_t bytes) {
  return (bytes + huge_page_bytes - 1) / huge_page_bytes * huge_page_bytes;
}

void* require_block(void* block) {
  if (block == nullptr || block == MAP_FAILED) {
    throw OutOfMemory("this needs more than the system's memory limit allows");
  }
  return block;
}

// Older kernels do not align a mapping for huge pages by themselves.
void* map_aligned(std::size_t bytes) {
  auto* block = static_cast<char*>(
      require_block(mmap(nullptr, bytes + huge_page_bytes, PROT_READ | PROT_WRITE,
                         MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)));
  const auto address = reinterpret_cast<std::uintptr_t>(block);
  const std::size_t head = in_whole_pages(address) - address;
  if (head > 0) munmap(block, head);
  munmap(block + head + bytes, huge_page_bytes - head);
  madvise(block + head, bytes, MADV_HUGEPAGE);
  return block + head;
}

}  // namespace

Pages::~Pages() {
  if (is_mapped(bytes_)) {
    munmap(start_, bytes_);
  } else {
    std::free(start_);
  }
}

void Pages::grow(std::size_t bytes) {
  if (bytes <= bytes_) return;
  if (is_mapped(bytes)) bytes = in_whole_pages(bytes);
  if (is_mapped(bytes_)) {
    start_ = require_block(mremap(start_, bytes_, bytes, MREMAP_MAYMOVE));
  } else {
    void* larger = is_mapped(bytes) ? map_aligned(bytes) : require_block(std::calloc(bytes, 1));
    if (bytes_ > 0) std::memcpy(larger, start_, bytes_);
    std::free(std::exchange(start_, larger));
  }
  bytes_ = bytes;
}

}  // namespace upstar
