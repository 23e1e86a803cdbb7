#include "repl/allocator.hpp"

#include <malloc.h>

namespace upstar::repl {

void tune_allocator() {
#ifdef __GLIBC__
  // The work runs on a second thread, whose own arena would grow by one system call a page.
  mallopt(M_ARENA_MAX, 1);
  mallopt(M_TOP_PAD, 4 << 20);
#endif
}

void return_free_memory() {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

}  // namespace upstar::repl
