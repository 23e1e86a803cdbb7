#include "values/platform/memory.hpp"

#include <algorithm>
#include <atomic>
#include <cstdint>

#include "values/platform/portable/usage.hpp"

#ifdef __EMSCRIPTEN__
#include <emscripten/heap.h>
#include <malloc.h>

#include <cerrno>
#endif

namespace upstar {
namespace {

std::atomic<std::int64_t> counted_bytes = 0;
std::atomic<std::int64_t> most_counted_bytes = 0;

}  // namespace

void count_bytes(std::ptrdiff_t change) {
  const std::int64_t bytes = counted_bytes += change;
  if (bytes > most_counted_bytes) most_counted_bytes = bytes;
}

std::size_t resident_bytes() {
  return static_cast<std::size_t>(std::max<std::int64_t>(counted_bytes, 0));
}

std::size_t peak_resident_bytes() { return static_cast<std::size_t>(most_counted_bytes); }

std::size_t machine_bytes() {
#ifdef __EMSCRIPTEN__
  return emscripten_get_heap_max();
#else
  return PTRDIFF_MAX;
#endif
}

bool is_memory_capped() { return true; }

void return_free_memory() {}

void tune_allocator() {}

}  // namespace upstar

#ifdef __EMSCRIPTEN__

// The heap never shrinks, so its size is no measure of what is in use, and mallinfo() visits every
// block. Emscripten lets a program stand in front of its allocator instead.
namespace {

std::ptrdiff_t size_of(void* block) {
  return static_cast<std::ptrdiff_t>(malloc_usable_size(block));
}

void* counted_in(void* block) {
  upstar::count_bytes(size_of(block));
  return block;
}

}  // namespace

extern "C" {

void* malloc(std::size_t bytes) { return counted_in(emscripten_builtin_malloc(bytes)); }

void* calloc(std::size_t count, std::size_t bytes) {
  return counted_in(emscripten_builtin_calloc(count, bytes));
}

void* realloc(void* block, std::size_t bytes) {
  const std::ptrdiff_t before = size_of(block);
  void* const moved = emscripten_builtin_realloc(block, bytes);
  if (moved != nullptr) upstar::count_bytes(size_of(moved) - before);
  return moved;
}

void* memalign(std::size_t alignment, std::size_t bytes) {
  return counted_in(emscripten_builtin_memalign(alignment, bytes));
}

int posix_memalign(void** block, std::size_t alignment, std::size_t bytes) {
  *block = memalign(alignment, bytes);
  return *block == nullptr ? ENOMEM : 0;
}

void free(void* block) {
  upstar::count_bytes(-size_of(block));
  emscripten_builtin_free(block);
}

}  // extern "C"

#endif
