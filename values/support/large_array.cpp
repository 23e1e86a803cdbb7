#include "values/support/large_array.hpp"

#include "values/support/errors.hpp"

namespace upstar {

void Pages::grow(std::size_t count, std::size_t size) {
  std::size_t bytes = 0;
  if (__builtin_mul_overflow(count, size, &bytes)) throw OutOfMemory();
  if (bytes > block_.bytes && !grow_block(block_, bytes)) throw OutOfMemory();
}

}  // namespace upstar
